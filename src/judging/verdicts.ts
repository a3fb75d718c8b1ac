import { firstFew } from "../listing.ts";
import { fileEditsOf } from "../python/edits.ts";
import type { Mutant } from "../results/model.ts";
import { leadsOutside } from "../system/paths.ts";
import { Coverage, NEVER_READ } from "./coverage.ts";
import { inParallel } from "./file-queue.ts";
import type { Judging } from "./judging.ts";
import { screeningOf } from "./screening.ts";
import { setVerdict, type Verdict, verdictOf } from "./verdict.ts";

/** Gives these pending mutants their verdicts. Those that `max-duration` leaves stay pending. */
export async function judgeMutants(given: readonly Mutant[], judging: Judging): Promise<void> {
  const { judge, log, isOver } = judging;
  const mutants = withoutOutsiders(given, judging.project.root);
  if (mutants.length === 0) return;
  const coverage = await Coverage.of(mutants, judging);
  if (isOver()) return;
  const screened = screeningOf(mutants, judging);

  async function verdictOn(mutant: Mutant): Promise<Verdict> {
    if (coverage.unread.has(mutant.file)) return { status: "unchecked", judgedBy: "command", note: NEVER_READ };
    const answer = (await screened(mutant)) ?? (await judge.try(fileEditsOf(mutant), { isOver }));
    if (answer.is === "inconclusive" && !answer.timedOut && isOver()) return { status: "pending" };
    const verdict = verdictOf(answer);
    const blindSpot = verdict.status === "survived" ? await coverage.blindSpot(mutant) : undefined;
    return blindSpot === undefined ? verdict : { status: "unchecked", judgedBy: verdict.judgedBy, note: blindSpot };
  }

  let done = 0;
  log.progress(done, mutants.length);
  await inParallel(mutants, judging, async (mutant) => {
    setVerdict(mutant, await verdictOn(mutant));
    judging.save();
    log.progress(++done, mutants.length);
  });
  const files = [...new Set(mutants.map(({ file }) => file))];
  const hidden = files.filter((file) => !coverage.unread.has(file) && coverage.hidesErrorsOf(file));
  const unread = files.filter((file) => coverage.unread.has(file));
  if (unread.length > 0) judging.notice(unreadNotice(unread, ", so the mutants there"));
  if (hidden.length > 0) {
    const notice = unreadNotice(hidden, " for errors of its own, so the mutants that no other file kills");
    judging.notice(`${notice} It also seems so if the checker allows undefined names: turn that error on.`);
  }
}

/** Gives up on files that a symlink takes out of the project, and returns the other mutants. */
function withoutOutsiders(mutants: readonly Mutant[], root: string): Mutant[] {
  const outside = new Set([...new Set(mutants.map(({ file }) => file))].filter((file) => leadsOutside(root, file)));
  const note = "A symlink takes this file out of the project, and nothing is written there.";
  for (const mutant of mutants) if (outside.has(mutant.file)) setVerdict(mutant, { status: "unchecked", note });
  return mutants.filter(({ file }) => !outside.has(file));
}

/** One notice for all: a monorepo's checker may leave out hundreds of files, and the report lists each as unchecked. */
function unreadNotice(files: readonly string[], consequence: string): string {
  return (
    `The checker never reads ${firstFew(files)}${consequence} are unchecked. ` +
    "Have test-command check each by a relative path, or leave it out with module-path or excluded-modules, " +
    "as suits a file for another platform."
  );
}
