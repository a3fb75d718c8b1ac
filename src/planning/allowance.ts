import type { Span } from "../python/expression.ts";
import { MAX_ANNOTATION_CHARACTERS, MAX_MUTANTS_PER_LINE } from "../python/limits.ts";
import type { Lines } from "../python/lines.ts";
import type { Results } from "../results/model.ts";

/** An annotation, with the line number to report it under. */
export interface Applicant {
  readonly span: Span;
  readonly line: number;
}

/** Holds one file to the limits on width, and says so once for each line where one bites. */
export class Allowance {
  readonly #file: string;
  readonly #lines: Lines;
  readonly #mutantCounts = new Map<string, number>();
  readonly #refusals = new Map<string, Results["skipped"][number]>();

  /** `lines` are the file's as git counts them, since those are what a patch stores. */
  constructor(file: string, lines: Lines) {
    this.#file = file;
    this.#lines = lines;
  }

  get refusals(): Results["skipped"] {
    return [...this.#refusals.values()];
  }

  admitsAnnotation({ span, line }: Applicant): boolean {
    const lines = this.#lines;
    const length = lines.startOf(lines.numberAt(span.end) + 1) - lines.startOf(lines.numberAt(span.start));
    if (length <= MAX_ANNOTATION_CHARACTERS) return true;
    return this.#refuse(
      line,
      `the lines of an annotation here are over the limit of ${MAX_ANNOTATION_CHARACTERS} characters.`,
    );
  }

  /** Counts the mutant. */
  admitsMutant({ span, line }: Applicant, operator: string): boolean {
    if (countOf(this.#mutantCounts, `${this.#lines.numberAt(span.start)} ${operator}`) <= MAX_MUTANTS_PER_LINE)
      return true;
    return this.#refuse(line, `${operator} stops at its limit of ${MAX_MUTANTS_PER_LINE} mutants for one line.`);
  }

  #refuse(line: number, reason: string): false {
    this.#refusals.set(`${line} ${reason}`, { file: this.#file, line, reason });
    return false;
  }
}

/** Counts a key once more: 1 the first time. */
export function countOf(counts: Map<string, number>, key: string): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}
