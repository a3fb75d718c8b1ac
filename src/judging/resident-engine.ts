import type { CheckerError, Question, Resident, Screening } from "../checkers/checker.ts";
import { standsInPlaceOf } from "../checkers/known-errors.ts";
import { isWrapper } from "../checkers/wrappers.ts";
import { messageOf } from "../errors.ts";
import { errorLine, firstFew } from "../listing.ts";
import { foldersAbove } from "../python/layout.ts";
import { mayBuildEnvironment } from "../sandbox/environment.ts";
import type { Texts } from "../sandbox/tree.ts";
import { inBackground, once } from "../system/promises.ts";
import { strayBetween } from "./baseline.ts";
import type { Readiness } from "./command-engine.ts";
import { mostJobs } from "./jobs.ts";
import type { Outcome, ResidentFacts } from "./judge.ts";
import { knownErrorsIn } from "./known-errors.ts";
import { libraryCacheOf } from "./reuse/libraries.ts";
import type { CheckerSetup } from "./setup.ts";
import { timeoutOf } from "./time-limit.ts";

/** A cause can name a function, so there may be one for each. */
const MOST_CAUSES_SAID = 3;

/** The checker kept alive, where it can be and its baseline equals the command's. */
export interface ResidentEngine {
  /** Settles when it has built the project, with the errors that it found. Unset where it could not. */
  readonly built: Promise<readonly CheckerError[] | undefined>;
  /** Settles when it is known whether there is one, which the log then says. Unset where there is none. */
  ready(): Promise<ResidentFacts | undefined>;
  /** Lets it use the wait for the baseline on the mutants that come first. */
  expect(likely: Iterable<Texts>): void;
  /** Unset where the command must decide. */
  ask(question: Omit<Question, "timeoutMs">): Promise<Outcome | undefined>;
  screens(): Promise<boolean>;
  /** Unset for each text that is not sure to be killed. */
  screen(screening: Omit<Screening, "timeoutMs">): Promise<(Outcome | undefined)[]>;
  close(): Promise<void>;
}

/** Whether it need not wait for a run of the command: to make its environment, or to show what a wrapper calls. */
export function startsWithoutCommand({ settings, checker, env }: CheckerSetup): boolean {
  return !isWrapper(checker.command) && !mayBuildEnvironment(checker.command, settings.root, env);
}

/** Starts it at once. `baseline` starts the command's first run, and is not called before an answer is wanted. */
export function launchResident(
  setup: CheckerSetup,
  baseline: () => Promise<Readiness>,
  focus?: readonly string[],
): ResidentEngine {
  const { checker, project, log, signal } = setup;
  const closing = new AbortController();
  const launchedAt = performance.now();
  const starting = inBackground(
    start({ ...setup, signal: AbortSignal.any([signal, closing.signal]) }, baseline, focus),
  );
  const close = once(async () => {
    closing.abort();
    const started = await starting.catch(() => "");
    if (typeof started !== "string") await started.close();
  });

  const accepted = once(async () => {
    const [started, { baseline: known, timeoutMs }] = await Promise.all([starting, baseline()]);
    signal.throwIfAborted();
    const whyNot = typeof started === "string" ? started : baselineDifference(checker.name, started, known.errors);
    if (typeof started === "string" || whyNot !== undefined) {
      await close();
      log.info(`Engine: command, one run of test-command for each mutant (${whyNot?.replace(/\.$/, "")}).`);
      return undefined;
    }
    log.info(
      `Engine: resident ${checker.name} (${setup.wrapper ? "that" : "test-command"} is a plain call, and their baselines are equal).`,
    );
    if (started.untestedVersion) {
      log.info(
        `${checker.name} ${started.untestedVersion} is newer than any release that was tested, so the audit is larger.`,
      );
    }
    // A language server is given an edit under one name, and would go on reading the original under the other.
    const linked = new Set(started.followsSymlinks ? [] : project.files.linkTargets());
    const hasSecondName = (file: string) => [file, ...foldersAbove(file)].some((path) => linked.has(path));
    const aliased = project.filesRead().filter(hasSecondName);
    if (aliased.length > 0)
      log.info(`A symlink leads to ${firstFew(aliased)}, so the command judges the mutants there.`);
    return { resident: started, timeoutMs, hasSecondName };
  });

  const causes = new Set<string>();
  function sayFallback(why: string): void {
    if (causes.has(why) || causes.size >= MOST_CAUSES_SAID) return;
    causes.add(why);
    log.info(`The slower test-command decides where the resident ${checker.name} cannot: ${why.replace(/\.$/, "")}.`);
  }

  function surelyKill(errors: readonly CheckerError[], texts: Texts, { baseline }: Resident): boolean {
    const known = knownErrorsIn(texts, baseline, project);
    return errors.some((error) => !error.broken && !known.some((one) => standsInPlaceOf(error, one)));
  }

  return {
    built: inBackground(starting.then((started) => (typeof started === "string" ? undefined : started.baseline))),
    close,
    expect(likely) {
      let isWaiting = true;
      inBackground(
        baseline().finally(() => {
          isWaiting = false;
        }),
      );
      inBackground(
        starting.then((started) => {
          // Its own build stands in for the baseline's time.
          const timeoutMs = timeoutOf(setup.settings, performance.now() - launchedAt);
          return typeof started === "string"
            ? undefined
            : started.expect?.({ likely, isWaiting: () => isWaiting, timeoutMs });
        }),
      );
    },
    ready: async () => (await accepted())?.resident,
    async ask(question) {
      const { resident, timeoutMs = 0, hasSecondName } = (await accepted()) ?? {};
      if (!resident || [...question.texts.keys()].some((file) => hasSecondName?.(file))) return undefined;
      const answer = await resident.check({ ...question, timeoutMs });
      signal.throwIfAborted();
      if (answer.is === "inconclusive") sayFallback(answer.why);
      if (answer.is !== "failed") return answer.is === "passed" ? answer : undefined;
      // It may have stopped at an error that is no kill.
      return question.errors !== "first" || surelyKill(answer.errors, question.texts, resident) ? answer : undefined;
    },
    screens: async () => (await accepted())?.resident.screen !== undefined,
    async screen(screening) {
      const { resident, timeoutMs = 0, hasSecondName } = (await accepted()) ?? {};
      if (!resident?.screen || hasSecondName?.(screening.file)) return [];
      const found = await resident.screen({ ...screening, timeoutMs });
      signal.throwIfAborted();
      return screening.texts.map((text, index) => {
        const errors = found[index] ?? [];
        const isKill = errors.length > 0 && surelyKill(errors, new Map([[screening.file, text]]), resident);
        return isKill ? { is: "failed", errors } : undefined;
      });
    },
  };
}

/** Gives the resident checker, or why there is none. */
async function start(
  setup: CheckerSetup,
  baseline: () => Promise<Readiness>,
  focus?: readonly string[],
): Promise<Resident | string> {
  const { settings, checker, env, signal } = setup;
  if (settings.engine === "command") return "engine is set to command";
  if ("whyNot" in checker.resident) return checker.resident.whyNot;
  if (mayBuildEnvironment(checker.command, settings.root, env)) await baseline();
  const onRestart = (why: string) => setup.log.info(`The resident ${checker.name} is started again: ${why}`);
  const launch = {
    root: settings.root,
    env,
    workers: mostJobs(settings),
    libraryCache: libraryCacheOf(setup),
    // Without a cache its baseline speaks for the command's, and so must be whole.
    focus: checker.cache.is === "none" ? undefined : focus,
    signal,
    onRestart,
  };
  return checker.resident
    .start(launch)
    .catch((error) => `the resident ${checker.name} could not start: ${messageOf(error)}`);
}

function baselineDifference(
  name: string,
  { baseline, skimmed }: Resident,
  known: readonly CheckerError[],
): string | undefined {
  const isChecked = ({ file }: CheckerError) => !skimmed?.has(file);
  const stray = strayBetween(baseline.filter(isChecked), known.filter(isChecked));
  return stray && `the resident ${name}'s baseline differs from the command's in ${errorLine(stray)}`;
}
