import { byLine } from "../findings/findings.ts";
import { joinedEdits, suggestedLine } from "../findings/joined-edits.ts";
import { largestPassingSet } from "../findings/passing-set.ts";
import { byFile } from "../groups.ts";
import { recheck } from "../judging/audit.ts";
import { inParallel } from "../judging/file-queue.ts";
import type { Judging } from "../judging/judging.ts";
import { applyEdits, fileEditsOf } from "../python/edits.ts";
import type { Finding, Mutant } from "../results/model.ts";
import { digest } from "../system/digest.ts";

// All that a review needs a checker for is done here and stored, so that publishing needs none.

/**
 * Has the user's command pass with each finding's edits or, where it has none, with each survivor behind it. Gives the
 * first place at which the command disagrees with the resident checker.
 */
export async function confirmFindings(findings: readonly Finding[], judging: Judging): Promise<string | undefined> {
  const { judge, results } = judging;
  const mutants = new Map(results.mutants.map((mutant) => [mutant.id, mutant]));
  let disagreement: string | undefined;
  const isOver = () => disagreement !== undefined || judging.isOver();
  await inParallel(
    findings.filter(({ unconfirmed }) => unconfirmed),
    { judge, isOver },
    async (finding) => {
      const edits = fileEditsOf(finding);
      const text = results.files[finding.file]?.text ?? "";
      const isTheEdit = (mutant: Mutant) => applyEdits(text, mutant.edits) === applyEdits(text, edits);
      const behind = finding.mutants
        .flatMap((id) => mutants.get(id) ?? [])
        .filter((one) => edits.length === 0 || isTheEdit(one));
      const open = behind.filter(({ judgedBy }) => judgedBy !== "command");
      const rechecked = await recheck(open, judging);
      disagreement ??= rechecked.disagreement;
      if (rechecked.agreed < open.length) return;

      const answer =
        edits.length > 0 && behind.length === 0 ? await judge.try(edits, { by: "command", isOver }) : undefined;
      if (answer === undefined || answer.is === "passed") finding.unconfirmed = false;
      if (answer?.is !== "failed") return;
      results.findings = results.findings?.filter((other) => other !== finding);
      if ((await judge.try(edits, { by: "resident" })).is === "passed") {
        disagreement ??= `${finding.file}:${finding.line} (a suggested edit passed, but fails with the command)`;
      }
    },
  );
  judging.save();
  return disagreement;
}

/** Marks the findings whose edits may stand in one review: the command passes with all of them applied at once. */
export async function markSuggestions(findings: readonly Finding[], judging: Judging): Promise<void> {
  const { results, settings } = judging;
  const isOneClick = (finding: Finding) =>
    suggestedLine([finding], results.files[finding.file]?.text ?? "") !== undefined;
  // A diff is applied by hand, so only the edits that it joins must be tried together.
  const lines = byLine(findings.filter(({ edits }) => edits.length > 0)).filter(
    (line) => line.length > 1 || isOneClick(line[0]),
  );
  const passes = async (set: readonly Finding[]) => set.length === 1 || passTogether(set, judging);
  // A first review holds only the best findings, so those must pass without the rest.
  const firstReview = await largestPassingSet([], lines.slice(0, settings.maxComments).flat(), passes);
  const suggested = await largestPassingSet(firstReview, lines.slice(settings.maxComments).flat(), passes);
  const name = digest(suggested.map(({ id }) => id).join()).slice(0, 12);
  for (const finding of findings) finding.suggestionSet = suggested.includes(finding) ? name : undefined;
}

async function passTogether(findings: readonly Finding[], { judge, results, isOver }: Judging): Promise<boolean> {
  const files = [...byFile(findings)].map(([file, ofFile]) => ({
    file,
    edits: joinedEdits(ofFile, results.files[file]?.text ?? ""),
  }));
  if (isOver() || files.some(({ edits }) => edits === undefined)) return false;
  const edits = files.flatMap(({ file, edits = [] }) => fileEditsOf({ file, edits }));
  return (await judge.try(edits, { by: "command", isOver })).is === "passed";
}
