import { findingsOf } from "../findings/findings.ts";
import { applyGates } from "../findings/gates.ts";
import { cite } from "../results/evidence.ts";
import type { Finding, Results } from "../results/model.ts";
import { tally } from "../results/tally.ts";
import { changedLines, markedSource, placeOfFinding } from "./finding-parts.ts";
import { code, codeCell, fenced, folded, plain, prose } from "./markdown.ts";
import { type Outline, outlineOf, type ReportSettings, type Section } from "./outline.ts";
import { counted, scoreCell, statusCounts } from "./score.ts";

interface SummaryOptions {
  readonly maxBytes: number;
  /** Whole sentences of plain text, shown beside the results' own notices. */
  readonly notes?: readonly string[];
}

/** Lists are cut to the first of these lengths at which the summary fits, so that every section keeps its place. */
const LIST_LENGTHS = [200, 100, 50, 20, 10, 5, 2, 1, 0];
/** One in this many of a list's length is shown in full. The findings after them get a line each. */
const LINES_A_FULL_FINDING = 10;
const SOURCE_WIDTH = 100;
const EVIDENCE_SHOWN = 5;

/** One line of our own words and numbers. */
export function summaryTitle(results: Results, settings: ReportSettings): string {
  const counts = tally(results.mutants);
  const findings = findingsOf(results, settings).length;
  if (results.mutants.length === 0 && findings === 0) return "Nothing to mutate";
  return [
    `${applyGates(results, settings).passed ? "" : "Gate failed: "}${counted(findings, "finding")}`,
    counts.score === undefined ? "no score" : `score ${scoreCell(counts)}`,
    ...(counts.pending > 0 ? [`${counts.pending} pending`] : []),
  ].join(", ");
}

/** What to do, then the score, the files, and what was unchecked, broken or left. */
export function summaryMarkdown(results: Results, settings: ReportSettings, options: SummaryOptions): string {
  const outline = outlineOf(results, settings, { quote: code, sentence: prose });
  const { failures } = applyGates(results, settings);
  const notes = [...(options.notes ?? []), ...results.notices].map(plain);
  const title = `## typemut: ${summaryTitle(results, settings)}`;

  for (const length of LIST_LENGTHS) {
    const blocks = [
      title,
      ...failures.map((failure) => `**Gate failed.** ${plain(failure)}`),
      ...whatToDo(results, outline, length),
      ...(notes.length > 0 ? ["### Notes", bullets(notes, length)] : []),
      ...scoreAndFiles(results, outline, length),
      ...sectionGroup("Other survivors", outline.otherSurvivors, length),
      ...sectionGroup("Not judged", outline.gaps, length),
    ];
    const markdown = `${blocks.join("\n\n")}\n`;
    if (Buffer.byteLength(markdown) <= options.maxBytes) return markdown;
  }
  return `${title}\n`;
}

function whatToDo(results: Results, { findings, unaccepted }: Outline, length: number): string[] {
  const blocks = [
    ...findings.flatMap(({ title, items }) => [`### ${title}`, ...findingList(items, results, length)]),
    ...unaccepted.flatMap(({ title, items }) => [`### ${title}`, bullets(items, length)]),
  ];
  if (blocks.length > 0) return blocks;
  if (results.mutants.length === 0) return [plain(results.plan?.emptyReason ?? "There are no mutants.")];
  const { pending, score } = tally(results.mutants);
  return [
    pending > 0 || score === undefined ? 'No findings so far: see "Not judged".' : "No survivor is worth a comment.",
  ];
}

function findingList(findings: readonly Finding[], results: Results, length: number): string[] {
  const inFull = Math.ceil(length / LINES_A_FULL_FINDING);
  const rest = findings
    .slice(inFull)
    .map((finding) => `${headingOf(finding)} ${prose(finding.advice || finding.message)}`);
  return [
    ...findings.slice(0, inFull).flatMap((finding) => findingBlocks(finding, results)),
    ...(rest.length > 0 ? [bullets(rest, length - inFull)] : []),
  ];
}

function headingOf(finding: Finding): string {
  return `**${code(placeOfFinding(finding))}** ${code(finding.rule)}`;
}

function findingBlocks(finding: Finding, results: Results): string[] {
  const [source, diff] = [markedSource(finding, results, SOURCE_WIDTH), changedLines(finding, SOURCE_WIDTH)];
  const evidence = finding.evidence.map((item) => `${code(cite(item))}${item.type && `: ${code(item.type)}`}`);
  return [
    `${headingOf(finding)} ${prose(finding.message, finding.evidence)}`,
    ...(source.length > 0 ? [fenced("text", source.join("\n"))] : []),
    ...(evidence.length > 0 ? [bullets(evidence, EVIDENCE_SHOWN)] : []),
    ...(diff.length > 0 ? [fenced("diff", diff.join("\n"))] : []),
  ];
}

function scoreAndFiles(results: Results, { files, accepted }: Outline, length: number): string[] {
  if (results.mutants.length === 0) return [];
  const total = tally(results.mutants);
  const score = total.score === undefined ? "No score" : `**${scoreCell(total)}**`;
  const excused = accepted > 0 ? ` The baseline file accepts ${counted(accepted, "survivor")}.` : "";
  const rows = files.slice(0, length).map(({ file, counts }) => {
    const { killed, survived, unchecked, error, timeout, pending } = counts;
    return [codeCell(file), killed, survived, unchecked + error + timeout + pending, scoreCell(counts)];
  });
  if (files.length > length) rows.push([`and ${counted(files.length - length, "more file")}`, "", "", "", ""]);
  const table = [["File", "Killed", "Survived", "Not judged", "Score"], ["---", "--:", "--:", "--:", "--:"], ...rows];
  return [
    "### Score",
    `${score}: ${statusCounts(total)}. A mutant is killed when the checker notices the changed annotation.${excused}`,
    table.map((cells) => `| ${cells.join(" | ")} |`).join("\n"),
  ];
}

function sectionGroup(heading: string, sections: readonly Section[], length: number): string[] {
  if (sections.length === 0) return [];
  const fold = ({ title, lead, count, items }: Section) =>
    folded(`${title} (${count})`, `${lead}\n\n${bullets(items, length)}`);
  return [`### ${heading}`, ...sections.map(fold)];
}

function bullets(items: readonly string[], length: number): string {
  const rest = items.length > length ? [`and ${items.length - length} more, in the results file`] : [];
  return [...items.slice(0, length), ...rest].map((item) => `- ${item}`).join("\n");
}
