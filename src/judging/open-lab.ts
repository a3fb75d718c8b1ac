import { setMaxListeners } from "node:events";
import { recogniseChecker } from "../checkers/recognise.ts";
import type { Settings } from "../config/settings.ts";
import type { Log } from "../log.ts";
import type { Mutant, Results } from "../results/model.ts";
import { checkerEnvironment, withoutSync } from "../sandbox/environment.ts";
import { leadsOutside } from "../system/paths.ts";
import { describeChecker } from "./cache.ts";
import { commonErrorWarning } from "./common-error.ts";
import type { Lab } from "./lab.ts";
import type { Project } from "./project.ts";
import { startResident } from "./resident.ts";
import { openReuse, type Reuse } from "./reuse/reuse.ts";
import { type Ledger, Session } from "./session.ts";
import { editedTexts, plannedSources, requireEdits, type Texts } from "./sources.ts";
import { setVerdict } from "./verdict.ts";
import { startWorkers, type Workers } from "./workers.ts";

export interface LabOptions extends Pick<Project, "headStart" | "restoredCache"> {
  readonly settings: Settings;
  readonly results: Results;
  readonly log: Log;
  readonly signal: AbortSignal;
  /** Called after each change to `results`. */
  readonly save: () => void;
  readonly stateFolder: string;
  /** Absolute paths that this run writes, which do not make the tree unclean. */
  readonly ownFiles: readonly string[];
}

/** Lends `work` a lab, which starts nothing until it is needed. However `work` ends, all is stopped and restored. */
export async function withLab<T>(options: LabOptions, work: (lab: Lab) => Promise<T>): Promise<T> {
  const lab = new LazyLab(options);
  try {
    const result = await work(lab);
    await lab.finish();
    return result;
  } finally {
    await lab.close();
  }
}

class LazyLab implements Lab {
  readonly #options: LabOptions;
  readonly #sources: Texts;
  readonly #ledger: Ledger;
  readonly #closing = new AbortController();
  #project: Project | undefined;
  #workers: Workers | undefined;
  #session: Session | undefined;
  #reuse: Reuse | undefined;
  /** What `judge` was given, if it was called. */
  #given: readonly Mutant[] | undefined;

  constructor(options: LabOptions) {
    this.#options = options;
    this.#sources = plannedSources(options.settings.root, options.results);
    this.#ledger = ledgerOf(options);
  }

  async judge(mutants: readonly Mutant[]): Promise<void> {
    requireEdits(this.#sources, mutants);
    this.#given = mutants;
    const writable = withoutOutsiders(mutants, this.#options.settings.root);
    if (writable.length > 0) await this.#judgeAll(writable);
  }

  async confirm(mutants: readonly Mutant[]): Promise<void> {
    const unconfirmed = mutants.filter(({ judgedBy }) => judgedBy === "resident" || judgedBy === "reuse");
    if (unconfirmed.length === 0) return this.#session?.audit();
    requireEdits(this.#sources, unconfirmed);
    const session = await this.#openSession(unconfirmed.length);
    this.#options.log.info(`Confirming ${unconfirmed.length} verdict(s) with the command.`);
    await session.confirm(unconfirmed);
  }

  async passesTogether(mutants: readonly Mutant[]): Promise<boolean> {
    const [only, another] = mutants;
    if (only === undefined) return true;
    if (another === undefined && only.judgedBy === "command") return only.status === "survived";
    requireEdits(this.#sources, mutants);
    const workers = await this.#openWorkers(1);
    return (await workers.ask(0, editedTexts(this.#sources, mutants))).is === "passed";
  }

  async filesThatAllowNone(files: readonly string[]): Promise<Set<string>> {
    return (await this.#openSession(1)).filesThatAllowNone(files);
  }

  /** What must wait until the verdicts are final. */
  async finish(): Promise<void> {
    if (this.#given === undefined) return;
    const { settings, results, log } = this.#options;
    await this.#session?.audit();
    const left = this.#given.filter(({ status }) => status === "pending").length;
    if (left > 0) log.warn(`max-duration (${settings.maxDuration} s) has passed: ${left} mutant(s) are left pending.`);
    const warning = commonErrorWarning(results.mutants);
    if (warning) this.#ledger.notice(warning);
    await this.#reuse?.remember();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#workers?.close();
  }

  async #judgeAll(mutants: readonly Mutant[]): Promise<void> {
    const project = await this.#openProject();
    const workers = await this.#openWorkers(mutants.length);
    const { settings, stateFolder } = this.#options;
    const [resident, reuse] = await Promise.all([
      startResident(project, workers),
      settings.incremental || settings.refresh ? openReuse(project, stateFolder, mutants) : undefined,
    ]);
    this.#reuse = reuse;
    const fresh = mutants.filter((mutant) => !reuse?.verdicts.has(mutant));
    try {
      const session = await this.#openSession(mutants.length);
      // Only now: nothing is a kill until the baseline has passed.
      for (const [mutant, verdict] of reuse?.verdicts ?? []) setVerdict(mutant, verdict);
      await session.judge(fresh, resident);
      session.planAudit();
    } finally {
      await resident?.close();
    }
    await workers.proven;
  }

  async #openProject(): Promise<Project> {
    if (this.#project) return this.#project;
    const { settings, results, log, headStart, restoredCache } = this.#options;
    const env = withoutSync(checkerEnvironment(settings.env));
    const checker = await recogniseChecker({ ...settings, env }, log);
    log.info(describeChecker(checker));
    const earlier = results.checker?.command ?? checker.command;
    if (earlier !== checker.command && results.mutants.some(({ judgedBy }) => judgedBy)) {
      log.warn(`The verdicts so far came from another command, "${earlier}". Use "run" to judge them all again.`);
    }
    results.checker = { name: checker.name, command: checker.command, allowsErrors: settings.allowBaselineErrors };
    const signal = AbortSignal.any([this.#options.signal, this.#closing.signal]);
    // Every running process listens.
    setMaxListeners(0, signal);
    this.#project = { settings, checker, env, log, signal, sources: this.#sources, headStart, restoredCache };
    return this.#project;
  }

  async #openWorkers(tasks: number): Promise<Workers> {
    this.#workers ??= await startWorkers(await this.#openProject(), tasks, this.#options.ownFiles);
    return this.#workers;
  }

  async #openSession(tasks: number): Promise<Session> {
    const workers = await this.#openWorkers(tasks);
    this.#session ??= new Session(await this.#openProject(), workers, await workers.ready, this.#ledger);
    return this.#session;
  }
}

function ledgerOf({ settings, results, log, save }: LabOptions): Ledger {
  const endsAt = performance.now() + 1000 * (settings.maxDuration ?? Number.POSITIVE_INFINITY);
  return {
    results,
    save,
    isOver: () => performance.now() >= endsAt,
    notice(message) {
      log.warn(message);
      if (!results.notices.includes(message)) results.notices.push(message);
    },
  };
}

/** Gives up on files that a symlink takes out of the project, and returns the other mutants. */
function withoutOutsiders(mutants: readonly Mutant[], root: string): Mutant[] {
  const outside = new Set([...new Set(mutants.map(({ file }) => file))].filter((file) => leadsOutside(root, file)));
  const note = "A symlink takes this file out of the project, and nothing is written there.";
  for (const mutant of mutants) if (outside.has(mutant.file)) setVerdict(mutant, { status: "unchecked", note });
  return mutants.filter(({ file }) => !outside.has(file));
}
