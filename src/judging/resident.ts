import type { CheckerError, Question, Resident, ResidentAnswer } from "../checkers/checker.ts";
import { newErrors } from "../checkers/new-errors.ts";
import { messageOf } from "../errors.ts";
import { firstFew } from "../first-few.ts";
import { findSourceFiles } from "../project/source-files.ts";
import { foldersAbove } from "../python/layout.ts";
import { BaselineFailure } from "./baseline.ts";
import type { Answer } from "./command.ts";
import { mayBeReworded } from "./known-errors.ts";
import { errorLine } from "./listing.ts";
import type { Project } from "./project.ts";
import type { Workers } from "./workers.ts";

/** A resident checker whose baseline equals the command's. */
export interface ResidentEngine {
  /** Unset where the command must decide. */
  judge(lane: number, file: string, text: string): Promise<Answer | undefined>;
  /** The errors in the file itself, as far as it can tell. */
  errorsIn(lane: number, file: string, text: string): Promise<readonly CheckerError[]>;
  /** For a lane with nothing else to do. It only saves time. */
  prepare(file: string): Promise<void>;
  close(): Promise<void>;
}

/** Starts the resident checker beside the baseline, where there can be one. The log says which engine runs, and why. */
export async function startResident(project: Project, workers: Workers): Promise<ResidentEngine | undefined> {
  const { settings, checker, env, log, signal, headStart } = project;
  const useCommand = async (why: string) => {
    await workers.ready;
    log.info(`Engine: command, one run of test-command for each mutant (${why.replace(/\.$/, "")}).`);
    return undefined;
  };
  if (settings.engine === "command") return useCommand("engine is set to command");
  if ("whyNot" in checker.resident) return useCommand(checker.resident.whyNot);

  const starting =
    headStart?.take(signal) ?? checker.resident.start({ root: settings.root, env, workers: workers.mostLanes, signal });
  const [started, { baseline, timeoutMs }] = await Promise.all([starting.catch(messageOf), workers.ready]);
  signal.throwIfAborted();
  if (typeof started === "string") return useCommand(`the resident ${checker.name} could not start: ${started}`);

  const [stray] = [...newErrors(started.baseline, baseline.errors), ...newErrors(baseline.errors, started.baseline)];
  if (stray !== undefined) {
    await started.close();
    const difference = `the resident ${checker.name}'s baseline differs from the command's in ${errorLine(stray)}`;
    // The resident checker reads no cache, so it may be the one that is right.
    if (project.restoredCache === "in-use") throw new BaselineFailure(difference);
    return useCommand(difference);
  }
  log.info(`Engine: resident ${checker.name} (test-command is a plain call, and their baselines are equal).`);
  const aliased = started.followsSymlinks ? [] : await filesWithSecondName(project);
  if (aliased.length > 0) log.info(`A symlink leads to ${firstFew(aliased)}, so the command judges the mutants there.`);
  return engineOf(started, new Set(aliased), timeoutMs, signal);
}

/** A language server is given a mutant under one name, and would go on reading the original under the other. */
async function filesWithSecondName({ settings, sources }: Project): Promise<string[]> {
  const targets = new Set((await findSourceFiles(settings)).linkTargets());
  return [...sources.keys()].filter((file) => [file, ...foldersAbove(file)].some((path) => targets.has(path)));
}

function engineOf(
  resident: Resident,
  aliased: ReadonlySet<string>,
  timeoutMs: number,
  signal: AbortSignal,
): ResidentEngine {
  async function check(question: Omit<Question, "timeoutMs">): Promise<ResidentAnswer> {
    if ([...question.texts.keys()].some((file) => aliased.has(file)))
      return { is: "inconclusive", why: "the file has a second name" };
    const answer = await resident.check({ ...question, timeoutMs });
    signal.throwIfAborted();
    return answer;
  }

  return {
    async judge(lane, file, text) {
      const answer = await check({ worker: lane, texts: new Map([[file, text]]), errors: "first" });
      if (answer.is !== "failed") return answer.is === "passed" ? answer : undefined;
      // Daemons have been seen to invent errors in files that nobody touched, so those count only if vouched for.
      const kills = (error: CheckerError) => !error.broken;
      const isPlainlyNew = (error: CheckerError) => !resident.baseline.some((known) => mayBeReworded(error, known));
      return answer.errors.filter(kills).some(isPlainlyNew) ? answer : undefined;
    },
    async errorsIn(lane, file, text) {
      const answer = await check({ worker: lane, texts: new Map([[file, text]]), errors: "edited-files" });
      return answer.is === "failed" ? answer.errors : [];
    },
    prepare: async () => {},
    close: () => resident.close(),
  };
}
