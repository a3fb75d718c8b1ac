import type { Span } from "./expression.ts";

/** Python ends a line at a lone CR too. Git does not. */
const LINE_ENDS = { python: /\r\n?|\n/g, git: /\n/g };

/** The lines of a text, numbered from 1. */
export class Lines {
  readonly #text: string;
  readonly #starts: number[];

  constructor(text: string, countedBy: keyof typeof LINE_ENDS = "python") {
    this.#text = text;
    this.#starts = [0, ...Array.from(text.matchAll(LINE_ENDS[countedBy]), (end) => end.index + end[0].length)];
  }

  get count(): number {
    return this.#starts.length - (this.#starts.at(-1) === this.#text.length ? 1 : 0);
  }

  numberAt(offset: number): number {
    return countBefore(this.#starts, (start) => start <= offset);
  }

  /** The numbers of the lines that a span touches. */
  numbersOf({ start, end }: Span): number[] {
    const first = this.numberAt(start);
    return Array.from({ length: this.numberAt(end) - first + 1 }, (_, index) => first + index);
  }

  startOf(line: number): number {
    return this.#starts[line - 1] ?? this.#text.length;
  }

  /** With its line ending. */
  textOf(line: number): string {
    return this.#text.slice(this.startOf(line), this.startOf(line + 1));
  }
}

/** How many items of a sorted list come before some point, by binary search. */
export function countBefore<T>(items: readonly T[], isBefore: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}
