import { titleOfRule } from "../config/rules.ts";
import { joinedEdits, suggestedLine } from "../findings/joined-edits.ts";
import { patchLines } from "../findings/source-lines.ts";
import { type Group, groupBy } from "../groups.ts";
import { Lines } from "../python/lines.ts";
import { unifiedDiff } from "../python/patch.ts";
import type { Finding, Results } from "../results/model.ts";
import { code, fenced, folded, type LinkTo, oneLine, prose } from "./markdown.ts";
import { counted } from "./score.ts";

// These keep a comment far below GitHub's 65,536 bytes, whatever the results hold.
const MAX_FINDINGS = 4;
const MAX_BLOCK_LENGTH = 1500;
/** The runner cuts a workflow annotation at 4,096 characters. */
const MAX_MESSAGE_LENGTH = 4000;

/** The bodies of one review's comments, each on the findings of one line. */
export function reviewComments(lines: readonly Group<Finding>[], results: Results, linkTo?: LinkTo): string[] {
  const together = triedTogether(lines.flat());
  return lines.map((findings) => {
    const shown = findings.slice(0, MAX_FINDINGS);
    const points = shown.map(({ message, evidence }) => prose(message, evidence, linkTo));
    const rest = findings.length - shown.length;
    if (rest > 0) points.push(`The job summary has ${counted(rest, "more finding")} on this line.`);
    const text = points.length === 1 ? points.join() : points.map((point) => `- ${point}`).join("\n");
    return [text, ...editBlock(shown, together, results), howToSilence(shown, results)].join("\n\n");
  });
}

export function reviewBody(count: number): string {
  return `typemut changed the annotations in this pull request and ran the type checker again: ${counted(count, "line")} to look at.`;
}

/** The findings of a line as plain text, for a check run or a workflow command. */
export function annotationOf(findings: Group<Finding>): { title: string; message: string } {
  const message = findings.map((finding) => finding.message).join(" ");
  return { title: titleOfRule(findings[0].rule), message: oneLine(message, MAX_MESSAGE_LENGTH) };
}

/** An earlier comment, folded away. Its suggestion becomes plain code, so that nobody applies it again. */
export function retiredComment(body: string, because: "fixed" | "withdrawn"): string {
  const disarmed = body.replace(/^(`{3,})suggestion$/gm, "$1python");
  const heading =
    because === "fixed" ? "**Fixed.** This finding no longer holds." : "**Withdrawn.** This is no longer a finding.";
  return `${heading}\n\n${folded("The earlier comment", disarmed)}`;
}

/** Shards try their suggestions apart, and only those tried together may stand in one review. */
function triedTogether(findings: readonly Finding[]): Set<Finding> {
  const tried = findings.filter(({ suggestionSet }) => suggestionSet !== undefined);
  const sets = [...groupBy(tried, ({ suggestionSet }) => suggestionSet).values()];
  return new Set(sets.sort((a, b) => b.length - a.length)[0]);
}

/** All edits of a line as one: a suggestion where a click can apply it, else a diff. */
function editBlock(findings: readonly Finding[], together: ReadonlySet<Finding>, results: Results): string[] {
  const joined = findings.filter((finding) => together.has(finding));
  const { file = "" } = joined[0] ?? {};
  const text = results.files[file]?.text ?? "";
  const line = suggestedLine(joined, text);
  if (line !== undefined && line.length <= MAX_BLOCK_LENGTH) return [fenced("suggestion", line)];

  const edits = joined.length > 1 ? joinedEdits(joined, text) : undefined;
  const patch = edits ? unifiedDiff(file, new Lines(text, "git"), edits) : findings.find((one) => one.patch)?.patch;
  const changed = patchLines(patch ?? "").filter((row) => /^[+-]/.test(row));
  const diff = changed.join("\n").replace(/[\r\uFEFF]/g, "");
  return diff === "" || diff.length > MAX_BLOCK_LENGTH ? [] : [fenced("diff", diff)];
}

function howToSilence(findings: readonly Finding[], { plan }: Results): string {
  const { file = "typemut.toml", table = "typemut" } = plan?.configuration ?? {};
  const rules = new Set(findings.flatMap(({ rule }) => (rule === "survivor" ? [] : code(`${rule} = false`))));
  const everywhere =
    rules.size > 0
      ? `Set ${[...rules].join(" and ")} under ${code(`[${table}.rules]`)} in ${code(file)}`
      : "Set `comment-on: findings` in the workflow";
  const ways = [
    "- Resolve this conversation, and it is not raised again in this pull request.",
    "- Add `# pragma: no mutate` to the line, and it is never raised again.",
    `- ${everywhere} to turn this kind off everywhere.`,
  ];
  return folded("How to silence this", ways.join("\n"));
}
