import { byFile } from "../groups.ts";
import type { Mutant } from "../results/model.ts";
import { leadsOutside } from "../system/paths.ts";
import { once } from "../system/promises.ts";
import { inParallel } from "./file-queue.ts";
import type { Answer } from "./judge.ts";
import type { Judging } from "./judging.ts";
import { errorAtEnd, errorInPlace, type PlantedError, reportedNames, syntaxError } from "./planted-errors.ts";

export const NEVER_READ = "The checker never reads this file: an error planted in it was not reported.";
const HIDDEN = "The checker never reads this file for errors of its own: one planted in it was not reported.";
const NOT_LOOKED_AT =
  "The checker does not look at this place: an undefined name planted here was not reported. " +
  "It may be another platform's branch, unreachable code or the body of an untyped function.";

/**
 * What the checker looks at. "It passed" means nothing elsewhere. Errors are planted many at a time, each with a name
 * of its own. A resident checker may prove that a place is seen; only the command may find that it is not.
 */
export class Coverage {
  /** The files that the checker never reads. */
  readonly unread = new Set<string>();
  readonly #judging: Judging;
  readonly #places: readonly PlantedError[];
  /** By the planted error's name; absent until it is known. */
  readonly #reported = new Map<string, boolean>();
  readonly #reportedFiles = new Set<string>();

  /** Looks into these mutants' files and places, while there is time. */
  static async of(mutants: readonly Mutant[], judging: Judging): Promise<Coverage> {
    const coverage = new Coverage(mutants, judging);
    await coverage.#survey();
    return coverage;
  }

  private constructor(mutants: readonly Mutant[], judging: Judging) {
    this.#judging = judging;
    this.#places = [...new Map(mutants.map(errorInPlace).map((planted) => [planted.name, planted])).values()];
  }

  /** Why this mutant's survival would mean nothing; unset where the checker looks at its place. */
  async blindSpot(mutant: Mutant): Promise<string | undefined> {
    const planted = errorInPlace(mutant);
    if (!this.#reported.has(planted.name)) await this.#settlePlaces();
    if (!this.#reported.has(planted.name)) {
      // The output named none, so only the exit code can tell, for one at a time.
      const answer = await this.#plant([planted]);
      if (answer.is === "inconclusive") return `Could not probe this place. ${answer.why}`;
      this.#record(planted, answer.is === "failed");
    }
    if (this.#reported.get(planted.name)) return undefined;
    return this.hidesErrorsOf(mutant.file) ? HIDDEN : NOT_LOOKED_AT;
  }

  /** Whether the checker reported nothing in this file, not even at its top level. */
  hidesErrorsOf(file: string): boolean {
    return !this.#reportedFiles.has(file) && this.#reported.get(errorAtEnd(this.#judging.project, file).name) === false;
  }

  async #survey(): Promise<void> {
    const files = [...byFile(this.#places)].map(([file, places]) => ({ file, places }));
    await inParallel(files, this.#judging, ({ places }) => this.#ask(places, "resident"));
    // Open places can wait for a survivor at one of them, and then hold up only its worker.
    if (this.#silentFiles().length === 0 || this.#judging.isOver()) return;
    await this.#settlePlaces();
    await this.#findUnread();
  }

  readonly #settlePlaces = once(() => {
    const atEnds = this.#silentFiles().map((file) => errorAtEnd(this.#judging.project, file));
    return this.#ask([...this.#places, ...atEnds], "command");
  });

  async #ask(planted: readonly PlantedError[], by: Answer["by"]): Promise<void> {
    const unknown = planted.filter(({ name }) => !this.#reported.has(name));
    const reported = await reportedAmong(unknown, (open) => this.#plant(open, by));
    for (const one of unknown) if (reported.has(one.name)) this.#record(one, reported.get(one.name) === true);
  }

  /** A file whose errors are hidden may still be read for its types, and its mutants killed where they are used. */
  async #findUnread(): Promise<void> {
    const planted = this.#silentFiles().map((file) => syntaxError(this.#judging.project, file));
    const noneIsRead = planted.length > 1 && (await this.#plant(planted)).is === "passed";
    await inParallel(planted, this.#judging, async (one) => {
      if (noneIsRead || (await this.#plant([one])).is === "passed") this.unread.add(one.file);
    });
  }

  #plant(planted: readonly PlantedError[], by: Answer["by"] = "command"): Promise<Answer> {
    return this.#judging.judge.try(planted, { by, allErrors: "planted" });
  }

  #silentFiles(): string[] {
    return [...byFile(this.#places).keys()].filter((file) => !this.#reportedFiles.has(file));
  }

  #record({ name, file }: PlantedError, reported: boolean): void {
    this.#reported.set(name, reported);
    if (reported) this.#reportedFiles.add(file);
  }
}

/** Those of these files in which the checker reports an error that is planted there. */
export async function filesWithErrorsReported(
  files: readonly string[],
  { project, judge }: Judging,
): Promise<Set<string>> {
  const canHoldOne = (file: string) =>
    /\.pyi?$/.test(file) && project.textOf(file) !== undefined && !leadsOutside(project.root, file);
  const planted = [...new Set(files)].filter(canHoldOne).map((file) => errorAtEnd(project, file));
  const reported = await reportedAmong(planted, (open) => judge.try(open, { allErrors: "planted" }));
  return new Set(planted.flatMap(({ name, file }) => (reported.get(name) ? file : [])));
}

/**
 * Whether each is reported, by name; absent where that stays unknown. One error can hide another, as in a chain of two
 * checks, so the rest are planted again for as long as that shows more.
 */
async function reportedAmong(
  planted: readonly PlantedError[],
  plant: (open: readonly PlantedError[]) => Promise<Answer>,
): Promise<Map<string, boolean>> {
  const reported = new Map<string, boolean>();
  for (let open = planted; open.length > 0; open = open.filter(({ name }) => !reported.has(name))) {
    const answer = await plant(open);
    const names = reportedNames(answer.is === "failed" ? answer.errors : []);
    const settled =
      answer.is === "passed" && answer.by === "command" ? open : open.filter(({ name }) => names.has(name));
    if (settled.length === 0) break;
    for (const { name } of settled) reported.set(name, names.has(name));
  }
  return reported;
}
