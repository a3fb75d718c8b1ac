import { setMaxListeners } from "node:events";
import type { CheckerError } from "../checkers/checker.ts";
import { recogniseChecker, warnIfGeneric } from "../checkers/recognise.ts";
import { byFile } from "../groups.ts";
import { applyEdits, type FileEdit } from "../python/edits.ts";
import { checkerEnvironment, withoutSync } from "../sandbox/environment.ts";
import type { Texts } from "../sandbox/tree.ts";
import { digestOfTexts } from "../system/digest.ts";
import { inBackground, once } from "../system/promises.ts";
import { describeChecker } from "./cache.ts";
import { type CommandEngine, startCommandEngine } from "./command-engine.ts";
import { fallBackToOwnCheck } from "./fall-back.ts";
import type { Answer, Judge, Outcome, ResidentFacts, TryOptions } from "./judge.ts";
import { lookThrough } from "./look-through.ts";
import { launchResident, type ResidentEngine, startsWithoutCommand } from "./resident-engine.ts";
import { lendLibraries } from "./reuse/libraries.ts";
import type { CheckerSetup } from "./setup.ts";
import { WorkerPool } from "./worker-pool.ts";

export interface JudgeOptions extends Omit<CheckerSetup, "checker" | "env"> {
  /** Absolute paths that this run writes, which do not make the tree unclean. */
  readonly ownFiles: readonly string[];
  /** Texts that go with every question in place of those on disk. Edits are then placed in them. */
  readonly drafts?: Texts | undefined;
}

/** Lends `work` the judge, which starts nothing until it is needed. However `work` ends, all is stopped and restored. */
export async function withJudge<T>(options: JudgeOptions, work: (judge: CheckerJudge) => Promise<T>): Promise<T> {
  const judge = new CheckerJudge(options);
  try {
    return await work(judge);
  } finally {
    await judge.close();
  }
}

/** The judge behind which the project's real checker stands. */
export class CheckerJudge implements Judge {
  readonly #options: JudgeOptions;
  readonly #closing = new AbortController();
  #command: Promise<CommandEngine> | undefined;
  #resident: Promise<ResidentEngine> | undefined;
  /** The files that will be edited. Set once it is prepared. */
  #focus: readonly string[] | undefined;
  /** Started before it was known to be needed. */
  #early: ResidentEngine | undefined;
  #distrusted = false;
  /** By a digest of the texts. A suggestion is often the very mutant that was just confirmed. */
  readonly #passes = new Map<string, Promise<Outcome>>();

  constructor(options: JudgeOptions) {
    this.#options = options;
  }

  /** Which checker it is, as far as the command's text shows. This starts nothing. */
  readonly recognised = once(async (): Promise<CheckerSetup> => {
    const { settings, log } = this.#options;
    const withoutSecrets = checkerEnvironment(settings.env);
    const checker = await recogniseChecker({ ...settings, env: withoutSecrets }, log);
    const env = withoutSync(checker.command, withoutSecrets);
    const signal = AbortSignal.any([this.#options.signal, this.#closing.signal]);
    // Every running process listens.
    setMaxListeners(0, signal);
    return { ...this.#options, checker, env, signal };
  });

  readonly #withLibraries = once(async () => lendLibraries(await this.recognised()));

  /** What will run, and how it is set up. A wrapper is run to find that out. */
  readonly setup = once(async (): Promise<CheckerSetup> => {
    const given = await this.#withLibraries();
    const chosen = await fallBackToOwnCheck(given);
    if (chosen.checker !== given.checker) {
      await this.#early?.close();
      this.#early = undefined;
    }
    const setup = await lookThrough(chosen, this.#options.ownFiles);
    const { checker, settings, log } = setup;
    if (setup.wrapper === undefined) warnIfGeneric(checker, settings, log);
    log.info(describeChecker(checker));
    return setup;
  });

  /** Whether anything has been asked of it. */
  get hasStarted(): boolean {
    return this.#command !== undefined;
  }

  /**
   * Lets a resident checker build the project for edits of these files, while planning or a trial of the default command
   * keeps only one core busy. The user's command does not run, so there need not be a mutant.
   */
  async prepare(files: readonly string[]): Promise<void> {
    if (this.#focus || this.#resident || this.#command) return;
    this.#focus = [...files, ...(this.#options.drafts?.keys() ?? [])];
    if (startsWithoutCommand(await this.recognised())) this.#early = this.#launch(await this.#withLibraries());
  }

  /** Starts the baseline, during which a resident checker may work on these edits. */
  async expect(likely: readonly (readonly FileEdit[])[]): Promise<void> {
    function* textsOf(judge: CheckerJudge) {
      for (const edits of likely) yield judge.#editedTexts(edits);
    }
    (await this.#residentEngine()).expect({ [Symbol.iterator]: () => textsOf(this) });
  }

  /** Settles when the baseline is under way and a resident checker has built the project, so that a core is free. */
  async built(): Promise<void> {
    await Promise.all([(await this.#residentEngine()).built, this.#commandEngine()]);
  }

  async try(edits: readonly FileEdit[], { by, allErrors, isOver }: TryOptions = {}): Promise<Answer> {
    const texts = this.#editedTexts(edits);
    const resident = by === "command" || this.#distrusted ? undefined : await this.#residentEngine();
    const [pool] = await Promise.all([this.#pool(), resident?.ready()]);
    // In place there is one worker, so no question comes from here while an edit is on the disk that it reads.
    return pool.use(async (worker) => {
      if (isOver?.()) return { is: "inconclusive", why: "The time was up before its turn.", by: by ?? "command" };
      const errors = allErrors === true ? "all" : (allErrors ?? "first");
      const quick = await resident?.ask({ worker, texts, errors });
      if (quick) return { ...quick, by: "resident" };
      if (by === "resident") return { is: "inconclusive", why: "No resident checker can tell.", by };
      return { ...(await this.#askCommand(worker, texts)), by: "command" };
    });
  }

  async screen(changes: readonly (readonly FileEdit[])[], isOver?: () => boolean): Promise<(Answer | undefined)[]> {
    const file = changes[0]?.[0]?.file;
    if (file === undefined || this.#distrusted || this.#options.drafts) return [];
    const resident = await this.#residentEngine();
    if (!(await resident.screens())) return [];
    const outcomes = await (await this.#pool()).use((worker) =>
      resident.screen({
        worker,
        file,
        isOver,
        texts: changes.map((edits) => this.#editedTexts(edits).get(file) ?? ""),
      }),
    );
    return outcomes.map((outcome) => outcome && { ...outcome, by: "resident" });
  }

  async knownErrors(): Promise<readonly CheckerError[]> {
    return (await (await this.#commandEngine()).ready).baseline.errors;
  }

  async workers(): Promise<number> {
    return (await (await this.#commandEngine()).ready).workers;
  }

  async resident(): Promise<ResidentFacts | undefined> {
    return this.#distrusted ? undefined : (await this.#resident)?.ready();
  }

  async distrustResident(): Promise<void> {
    this.#distrusted = true;
    await (await this.#resident)?.close();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    const engines = await Promise.allSettled([this.#resident, this.#command]);
    for (const engine of engines) if (engine.status === "fulfilled") await engine.value?.close();
    await this.#early?.close();
  }

  readonly #pool = once(async () => new WorkerPool(await this.workers()));

  #commandEngine(): Promise<CommandEngine> {
    const start = (setup: CheckerSetup) =>
      startCommandEngine(
        setup,
        this.#options.ownFiles,
        (this.#focus ? this.#residentEngine() : this.#resident)?.then(({ built }) => built),
      );
    this.#command ??= inBackground(this.setup().then(start));
    return this.#command;
  }

  #residentEngine(): Promise<ResidentEngine> {
    this.#resident ??= inBackground(this.setup().then((setup) => this.#early ?? this.#launch(setup)));
    return this.#resident;
  }

  #launch(setup: CheckerSetup): ResidentEngine {
    return launchResident(setup, async () => (await this.#commandEngine()).ready, this.#focus);
  }

  async #askCommand(worker: number, texts: Texts): Promise<Outcome> {
    const key = digestOfTexts(texts);
    const asked = this.#passes.get(key) ?? this.#commandEngine().then((engine) => engine.ask(worker, texts));
    this.#passes.set(key, asked);
    const outcome = await asked;
    if (outcome.is !== "passed") this.#passes.delete(key);
    return outcome;
  }

  #editedTexts(edits: readonly FileEdit[]): Texts {
    const { project, drafts } = this.#options;
    const edited = [...byFile(edits)].map(([file, ofFile]): [string, string] => {
      const text = drafts?.get(file) ?? project.textOf(file);
      if (text === undefined) throw new Error(`${file} cannot be read, so it cannot be edited.`);
      return [file, applyEdits(text, ofFile)];
    });
    return new Map([...(drafts ?? []), ...edited]);
  }
}
