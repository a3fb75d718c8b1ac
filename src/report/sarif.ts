import { gzipSync } from "node:zlib";
import { RULE_NAMES, titleOfRule } from "../config/rules.ts";
import { cite } from "../results/evidence.ts";
import type { Evidence, Finding, Results } from "../results/model.ts";
import { VERSION } from "../version.ts";
import { isMatterOfTaste, MAX_MESSAGE_LENGTH, regionOf, regionOfSpan, repositoryPath } from "./finding-parts.ts";
import { inertJson } from "./json.ts";
import { oneLine } from "./markdown.ts";

// GitHub's limits. It refuses a file past the first two, and shows no more locations than the third.
const MAX_RESULTS_OR_RULES = 25_000;
const MAX_GZIPPED_BYTES = 10_000_000;
const MAX_LOCATIONS = 100;
const MAX_RULE_NAME_LENGTH = 255;

const MAX_LINKS = 10;
/** Of all results together. Many more would pass the longest string that Node can hold. */
const MAX_EVIDENCE = 200_000;

/** SARIF 2.1.0 that GitHub's code scanning takes. Past its limits, the best findings stay and a notification says so. */
export function sarifReport(findings: readonly Finding[], results: Results): string {
  for (let most = MAX_RESULTS_OR_RULES; ; most = Math.floor(Math.min(most, findings.length) / 2)) {
    const json = inertJson(sarifLog(findings.slice(0, most), findings.length, results));
    if (most === 0 || gzipSync(json).length <= MAX_GZIPPED_BYTES) return json;
  }
}

function sarifLog(findings: readonly Finding[], total: number, results: Results) {
  const rules = [...new Set([...findings.map(ruleIdOf), ...RULE_NAMES])].slice(0, MAX_RESULTS_OR_RULES);
  const mostEvidence = Math.min(MAX_LOCATIONS - 1, MAX_EVIDENCE / findings.length);
  const isComplete = results.unfinished.length === 0 && results.mutants.every(({ status }) => status !== "pending");
  const gaps = [
    ...(findings.length < total ? [`Only the first ${findings.length} of ${total} findings fit GitHub's limits.`] : []),
    ...(isComplete ? [] : ["The run is unfinished, so findings may be missing."]),
  ];
  const toolExecutionNotifications = gaps.map((text) => ({ level: "warning", message: { text } }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "typemut-action", semanticVersion: VERSION, rules: rules.sort().map(ruleOf) } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        columnKind: "utf16CodeUnits",
        results: findings.map((finding) => resultOf(finding, results, mostEvidence)),
      },
    ],
  };
}

function ruleIdOf({ rule }: Finding): string {
  return oneLine(rule, MAX_RULE_NAME_LENGTH) || "unnamed";
}

function ruleOf(id: string) {
  const title = titleOfRule(id);
  const silence = "To silence one finding, add `# pragma: no mutate` to its line.";
  const turnOff = "To turn the rule off, set its name to `false` in the `rules` table of the configuration.";
  return {
    id,
    name: id,
    shortDescription: { text: title },
    fullDescription: { text: `${title}. It was found by editing the code and running the type checker again.` },
    help: { text: `\`typemut-action fix\` applies the edits that are safe. ${silence} ${turnOff}` },
    defaultConfiguration: { level: levelOf({ rule: id }) },
    properties: { tags: ["maintainability", "typing"] },
  };
}

function levelOf(finding: Pick<Finding, "rule">): string {
  return isMatterOfTaste(finding) ? "note" : "warning";
}

function resultOf(finding: Finding, results: Results, mostEvidence: number) {
  const evidence = finding.evidence.slice(0, mostEvidence);
  // GitHub shows a related location only where the message links to it.
  const links = evidence
    .slice(0, MAX_LINKS)
    .map((item, index) => `[${messageText(cite(item)).replace(/[\\[\]]/g, "\\$&")}](${index + 1})`);
  const message = messageText(finding.message) || titleOfRule(finding.rule);
  return {
    ruleId: ruleIdOf(finding),
    level: levelOf(finding),
    message: { text: links.length > 0 ? `${message}\nEvidence: ${links.join(", ")}` : message },
    locations: [
      { physicalLocation: { artifactLocation: artifactOf(finding.file, results), region: regionOf(finding, results) } },
    ],
    relatedLocations: evidence.map((item, index) => ({ id: index + 1, ...relatedLocation(item, results) })),
    // GitHub reads no other key. Its own hash would change with the lines that follow.
    partialFingerprints: { primaryLocationLineHash: `${oneLine(finding.id)}:1` },
    fixes: fixesOf(finding, results),
  };
}

function relatedLocation({ file, line, type }: Evidence, results: Results) {
  const region = { startLine: line, startColumn: 1, endLine: line };
  return {
    physicalLocation: { artifactLocation: artifactOf(file, results), region },
    message: { text: messageText(type) || "Evidence" },
  };
}

function fixesOf({ file, edits, advice, message }: Finding, results: Results) {
  const replacements = edits.map((edit) => ({
    deletedRegion: regionOfSpan(results, file, edit),
    insertedContent: { text: edit.text },
  }));
  if (replacements.length === 0 || replacements.some(({ deletedRegion }) => !deletedRegion)) return undefined;
  const artifactChanges = [{ artifactLocation: artifactOf(file, results), replacements }];
  return [{ description: { text: messageText(advice || message) }, artifactChanges }];
}

function artifactOf(file: string, results: Results) {
  return { uri: repositoryPath(results, file).split("/").map(encodeURIComponent).join("/") };
}

/** In a SARIF message, braces enclose a placeholder and `[a](b)` is a link. */
function messageText(text: string): string {
  return oneLine(text, MAX_MESSAGE_LENGTH).replace(/[{}]/g, "$&$&").replaceAll("](", "] (");
}
