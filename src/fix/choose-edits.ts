import { largestPassingSet } from "../findings/passing-set.ts";
import { byFile } from "../groups.ts";
import type { Judge, Outcome } from "../judging/judge.ts";
import { errorLine } from "../listing.ts";
import type { Project } from "../project/project.ts";
import { applyEdits, type Edit, fileEditsOf } from "../python/edits.ts";
import type { Span } from "../python/expression.ts";
import type { Module } from "../python/model.ts";
import { UnreadableSource } from "../python/parser.ts";
import type { Finding } from "../results/model.ts";
import { isImportEdit, joinEdits } from "../rules/edits/imports.ts";
import type { Texts } from "../sandbox/tree.ts";

/** What one round does. */
export interface Choice {
  readonly applied: readonly Finding[];
  /** The files that those change. The user's command has passed with exactly these texts. */
  readonly texts: Texts;
  readonly leftOut: readonly LeftOut[];
}

export interface LeftOut {
  readonly finding: Finding;
  /** A sentence, which may end with the checker's words. */
  readonly why: string;
}

/** As many of these findings' edits as pass the user's command together, the earlier ones first. */
export async function chooseEdits(findings: readonly Finding[], project: Project, judge: Judge): Promise<Choice> {
  const moduleOf = (file: string) => {
    const module = project.modules.read(file);
    if (module instanceof UnreadableSource) throw new Error(`${file} has a finding, but cannot be read.`);
    return module;
  };
  const editsOf = (set: readonly Finding[]) =>
    [...byFile(set)].map(([file, ofFile]) => ({ file, edits: joined(ofFile, moduleOf(file)) }));
  const apart = new Set([...byFile(findings)].flatMap(([file, ofFile]) => withoutOverlaps(ofFile, moduleOf(file))));
  const candidates = findings.filter((finding) => apart.has(finding));

  const failures = new Map<Finding | undefined, string>();
  const applied = await largestPassingSet([], candidates, async (set) => {
    const answer = await judge.try(editsOf(set).flatMap(fileEditsOf), { by: "command" });
    if (answer.is !== "passed") failures.set(set.at(-1), whyNot(answer));
    return answer.is === "passed";
  });
  const passed = new Set(applied);
  return {
    applied,
    texts: new Map(editsOf(applied).map(({ file, edits }) => [file, applyEdits(moduleOf(file).text, edits)])),
    leftOut: candidates
      .filter((one) => !passed.has(one))
      .map((one) => ({ finding: one, why: failures.get(one) ?? "" })),
  };
}

function joined(findings: readonly Finding[], module: Module): readonly Edit[] {
  const edits = findings.map((finding) => finding.edits);
  return edits.length === 1 ? edits.flat() : joinEdits(module, edits);
}

/** Of two findings about the same text the first goes now. The next round proves the other anew, if it still holds. */
function withoutOverlaps(findings: readonly Finding[], module: Module): Finding[] {
  const taken: Span[] = [];
  return findings.filter(({ edits }) => {
    const toCode = edits.filter((edit) => !isImportEdit(edit, module));
    // Joining works the imports out anew, and would lose an edit that is only to them.
    const spans = toCode.length > 0 ? toCode : [{ start: 0, end: module.text.length }];
    if (spans.some((span) => taken.some(({ start, end }) => start <= span.end && span.start <= end))) return false;
    taken.push(...spans);
    return true;
  });
}

function whyNot(outcome: Exclude<Outcome, { is: "passed" }>): string {
  if (outcome.is === "inconclusive") return `test-command does not pass with it. ${outcome.why}`;
  const [error] = outcome.errors;
  return `test-command fails with it: ${error ? errorLine(error) : outcome.printed || "it prints nothing."}`;
}
