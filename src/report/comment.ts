import { byAnnotation, type Finding } from "../findings/findings.ts";
import { patchLines } from "../findings/source-lines.ts";
import { suggestedLine, suggestibleSurvivors } from "../findings/suggestion.ts";
import { groupBy } from "../groups.ts";
import { OPERATOR_KEYS } from "../operators/index.ts";
import type { Mutant, Results } from "../results/model.ts";
import { code, fenced, folded, oneLine, type Quote } from "./markdown.ts";
import { counted } from "./score.ts";
import { checkerName, explain } from "./wording.ts";

// These keep a comment far below GitHub's 65,536 bytes, whatever the results hold.
const MAX_ANNOTATIONS = 4;
const MAX_BLOCK_LENGTH = 1500;
/** The runner cuts a workflow annotation at 4,096 characters. */
const MAX_MESSAGE_LENGTH = 4000;

/** The bodies of one review's comments, each for the single line `finding.line`. */
export function reviewComments(findings: readonly Finding[], results: Results): string[] {
  const suggested = suggestionsOf(findings, results);
  return findings.map((finding) => {
    const own = finding.survivors.filter((mutant) => suggested.has(mutant));
    const parts = [prose(finding, checkerName(results), code), ...edits(finding, own, results), howToSilence(finding)];
    return parts.join("\n\n");
  });
}

export function reviewBody(count: number): string {
  return `typemut changed the annotations in this pull request and ran the type checker again: ${counted(count, "line")} to look at.`;
}

/** A finding as plain text, for a check run or a workflow command. */
export function annotationOf(finding: Finding): { title: string; message: string } {
  const widens = finding.survivors[0].change?.direction === "widen";
  const message = prose(finding, "the type checker", (text) => `\`${oneLine(text)}\``);
  return {
    title: widens ? "Parameter asks for more than it uses" : "Annotation allows something that never occurs",
    message: oneLine(message, MAX_MESSAGE_LENGTH),
  };
}

/** An earlier comment, folded away. Its suggestion becomes plain code, so that nobody applies it again. */
export function fixedComment(body: string): string {
  const disarmed = body.replace(/^(`{3,})suggestion$/gm, "$1python");
  return `**Fixed.** This finding no longer holds.\n\n${folded("The earlier comment", disarmed)}`;
}

/** Shards vet their suggestions apart, and only those vetted together may stand in one review. */
function suggestionsOf(findings: readonly Finding[], results: Results): Set<Mutant> {
  const vetted = findings
    .flatMap((finding) => suggestibleSurvivors(finding, results))
    .filter(({ suggestionSet }) => suggestionSet !== undefined);
  const sets = [...groupBy(vetted, ({ suggestionSet }) => suggestionSet).values()];
  return new Set(sets.sort((a, b) => b.length - a.length)[0]);
}

function prose(finding: Finding, checker: string, quote: Quote): string {
  const annotations = byAnnotation(finding);
  const points = annotations.slice(0, MAX_ANNOTATIONS).map((survivors) => {
    const { evidence, advice } = explain(survivors, checker, quote);
    return `${evidence} ${advice}`;
  });
  const rest = annotations.length - points.length;
  if (rest > 0) points.push(`The HTML report has ${counted(rest, "more annotation")} of this line.`);
  return points.length === 1 ? points.join() : points.map((point) => `- ${point}`).join("\n");
}

/** One suggestion for what a click can apply, and a diff for each other edit that is worth making. */
function edits(finding: Finding, suggested: readonly Mutant[], results: Results): string[] {
  const line = suggested.length > 0 ? suggestedLine(suggested, results.files[finding.file]?.text ?? "") : "";
  const offered = line !== "" && line.length <= MAX_BLOCK_LENGTH;
  const diffs = byAnnotation(finding)
    .slice(0, MAX_ANNOTATIONS)
    .map(([best]) => best)
    .filter((best) => !(offered && suggested.includes(best)) && best.change?.stillHandledBy === undefined)
    .flatMap(diffOf);
  return offered ? [fenced("suggestion", line), ...diffs] : diffs;
}

function diffOf({ patch, change }: Mutant): string[] {
  const changed = patchLines(patch).filter((line) => /^[+-]/.test(line));
  const diff = changed.join("\n").replace(/[\r\uFEFF]/g, "");
  if (diff === "" || diff.length > MAX_BLOCK_LENGTH) return [];
  const caution = "Python may not be able to evaluate the new annotation on import, so put it in quotes.";
  return change?.importSafe === false ? [fenced("diff", diff), caution] : [fenced("diff", diff)];
}

function howToSilence({ survivors }: Finding): string {
  const keys = new Set(survivors.map(({ operator }) => code(`${OPERATOR_KEYS[operator]} = false`)));
  const ways = [
    "The checker cannot see values typed `Any`, or code that it does not check. If the annotation is right as it is:",
    "",
    "- Resolve this conversation, and it is not raised again in this pull request.",
    "- Add `# pragma: no mutate` to the line, and it is never mutated.",
    `- Set ${[...keys].join(" and ")} under \`[typemut.operators]\` to turn this kind off everywhere.`,
  ];
  return folded("How to silence this", ways.join("\n"));
}
