import { byFile } from "../groups.ts";
import type { Mutant } from "../results/model.ts";
import { inLanes } from "./file-queue.ts";
import { fileProbe, noneProbe, type Probe, placeProbe, reportedNames, syntaxProbe } from "./probes.ts";
import type { ResidentEngine } from "./resident.ts";
import { editedTexts, type Texts } from "./sources.ts";
import type { Readiness, Workers } from "./workers.ts";

export const NEVER_READ = "The checker never reads this file: an error planted in it was not reported.";
const HIDDEN = "The checker never reads this file for errors of its own: one planted in it was not reported.";
const NOT_LOOKED_AT =
  "The checker does not look at this place: an undefined name planted here was not reported. " +
  "It may be another platform's branch, unreachable code or the body of an untyped function.";

/**
 * What the checker looks at. "It passed" means nothing elsewhere. Probes are planted many at a time, each with a name
 * of its own. A resident checker may prove that a place is seen; only the command may find that it is not.
 */
export class Sight {
  readonly #sources: Texts;
  readonly #workers: Workers;
  readonly #readiness: Readiness;
  readonly #lanes: { readonly lanes: number; readonly isOver: () => boolean };
  /** By the probe's name; absent until it is known. */
  readonly #reported = new Map<string, boolean>();
  readonly #reportedFiles = new Set<string>();
  #places: readonly Probe[] = [];
  /** The command's look at all the places that the resident checker left open. */
  #placesAsked: Promise<void> | undefined;

  constructor(sources: Texts, workers: Workers, readiness: Readiness, isOver: () => boolean) {
    this.#sources = sources;
    this.#workers = workers;
    this.#readiness = readiness;
    this.#lanes = { lanes: readiness.lanes, isOver };
  }

  /** Probes these mutants' files and places, while there is time. Gives the files that the checker never reads. */
  async survey(mutants: readonly Mutant[], resident: ResidentEngine | undefined): Promise<Set<string>> {
    const files = [...byFile(mutants).keys()];
    const places = new Map(mutants.map(placeProbe).map((probe) => [probe.name, probe]));
    const probes = [...places.values()];
    this.#places = probes;
    this.#placesAsked = undefined;
    if (resident) {
      const spareLanes = Math.max(this.#lanes.lanes - files.length, 0);
      await Promise.all([
        inLanes(
          files.map((file) => ({ file })),
          this.#lanes,
          ({ file }, lane) => this.#askResident(resident, lane, file, probes),
        ),
        ...files.slice(0, spareLanes).map((file) => resident.prepare(file)),
      ]);
    }
    const silentFiles = () => files.filter((file) => !this.#reportedFiles.has(file));
    // Open places can wait for a survivor at one of them, and then hold up only its lane.
    if (silentFiles().length === 0 || this.#lanes.isOver()) return new Set();
    this.#placesAsked = this.#askCommand(
      [...probes, ...silentFiles().map((file) => fileProbe(this.#sources, file))],
      0,
    );
    await this.#placesAsked;
    return this.#unreadAmong(silentFiles());
  }

  /** Why this mutant's survival would mean nothing; unset where the checker looks at its place. */
  async blindSpot(mutant: Mutant, lane: number): Promise<string | undefined> {
    const probe = placeProbe(mutant);
    if (!this.#reported.has(probe.name)) {
      this.#placesAsked ??= this.#askCommand(this.#places, lane);
      await this.#placesAsked;
    }
    if (!this.#reported.has(probe.name)) {
      // The output named no probe, so only the exit code can tell, for one at a time.
      const answer = await this.#plant([probe], lane);
      if (answer.is !== "passed" && answer.is !== "failed") return `Could not probe this place. ${answer.why}`;
      this.#record(probe, answer.is === "failed");
    }
    if (this.#reported.get(probe.name)) return undefined;
    return this.hidesErrorsOf(mutant.file) ? HIDDEN : NOT_LOOKED_AT;
  }

  /** Whether the checker reported no probe in this file, not even one at its top level. */
  hidesErrorsOf(file: string): boolean {
    return !this.#reportedFiles.has(file) && this.#reported.get(fileProbe(this.#sources, file).name) === false;
  }

  /** Those of these files in which the command lets `None` pass for any type. */
  async filesThatAllowNone(files: readonly string[]): Promise<Set<string>> {
    const probes = files.map((file) => noneProbe(this.#sources, file));
    await this.#askCommand(probes, 0);
    return new Set(probes.filter(({ name }) => this.#reported.get(name) === false).map(({ file }) => file));
  }

  async #askResident(resident: ResidentEngine, lane: number, file: string, probes: readonly Probe[]): Promise<void> {
    // It may stop early, so the rest are planted again for as long as that shows more.
    let open = this.#unknown(probes.filter((probe) => probe.file === file));
    while (open.length > 0) {
      const errors = await resident.errorsIn(lane, file, editedTexts(this.#sources, open).get(file) ?? "");
      if (!this.#recordReported(open, reportedNames(errors))) return;
      open = this.#unknown(open);
    }
  }

  async #askCommand(probes: readonly Probe[], lane: number): Promise<void> {
    // One probe's error can hide another's, as in `mypy a && mypy b`. Only a pass shows that the rest are unseen.
    for (let open = this.#unknown(probes); open.length > 0; open = this.#unknown(open)) {
      const answer = await this.#plant(open, lane);
      if (answer.is === "passed") for (const probe of open) this.#record(probe, false);
      if (answer.is !== "failed" || !this.#recordReported(open, reportedNames(answer.errors))) return;
    }
  }

  /** A file whose errors are hidden may still be read for its types, and its mutants killed where they are used. */
  async #unreadAmong(files: readonly string[]): Promise<Set<string>> {
    const probes = files.map((file) => syntaxProbe(this.#sources, file));
    if (probes.length > 1 && (await this.#plant(probes, 0)).is === "passed") return new Set(files);
    const unread = new Set<string>();
    await inLanes(probes, this.#lanes, async (probe, lane) => {
      if ((await this.#plant([probe], lane)).is === "passed") unread.add(probe.file);
    });
    return unread;
  }

  #plant(probes: readonly Probe[], lane: number) {
    // With many files changed, the checker's cache is of little help.
    return this.#workers.ask(lane, editedTexts(this.#sources, probes), this.#readiness.baseline.ms);
  }

  #unknown(probes: readonly Probe[]): Probe[] {
    return probes.filter(({ name }) => !this.#reported.has(name));
  }

  /** Says whether there were any. */
  #recordReported(probes: readonly Probe[], names: ReadonlySet<string>): boolean {
    const reported = probes.filter(({ name }) => names.has(name));
    for (const probe of reported) this.#record(probe, true);
    return reported.length > 0;
  }

  #record({ name, file }: Probe, reported: boolean): void {
    this.#reported.set(name, reported);
    if (reported) this.#reportedFiles.add(file);
  }
}
