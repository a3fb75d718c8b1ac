import { changeOf, type Hunk } from "./change.ts";
import type { OutlinedFunction } from "./outline.ts";
import { contains } from "./pieces.ts";
import type { Program, SourceFile } from "./program.ts";

// Most mutants cause an error in the very function that they edit, and most of a check's time goes on what surrounds it.

/** Fewer would not repay the check for those that it leaves undecided. */
const FEWEST_SHARING = 3;
/** A class in a function can inherit what the function does not name. */
const CLASS_STATEMENT = /^\s*class\s/;

/** A change that stays inside one function, and moves no line. */
export interface Sharer {
  /** Among the texts that were given. */
  readonly index: number;
  readonly hunk: Hunk;
  readonly definition: OutlinedFunction;
  /** Only code that spells one of these can notice it. */
  readonly reach: readonly string[];
}

export interface SharedText {
  readonly text: string;
  /** None can be noticed in the function of another, so an error there is that one's alone. */
  readonly sharers: readonly Sharer[];
}

/** Joins those of a file's changed `texts` that can be checked at once. */
export function* sharedTexts(program: Program, source: SourceFile, texts: readonly string[]): Generator<SharedText> {
  const lines = source.text.split("\n");
  const waiting = new Set(sharersAmong(program, source, texts, lines));
  for (;;) {
    const sharers: Sharer[] = [];
    for (const one of waiting) {
      if (!sharers.some((other) => reaches(one, other) || reaches(other, one))) sharers.push(one);
    }
    if (sharers.length < FEWEST_SHARING) return;
    const joined = [...lines];
    for (const sharer of sharers) {
      waiting.delete(sharer);
      const added = sharer.hunk.lines.flatMap((line) => (line.startsWith("+") ? line.slice(1) : []));
      joined.splice(sharer.hunk.first - 1, added.length, ...added);
    }
    yield { text: joined.join("\n"), sharers };
  }
}

function sharersAmong(program: Program, source: SourceFile, texts: readonly string[], lines: string[]): Sharer[] {
  const outline = program.outline(source);
  const holdsClass = ({ first, last }: OutlinedFunction) =>
    lines.slice(first, last).some((line) => CLASS_STATEMENT.test(line));
  return texts.flatMap((text, index) => {
    const change = changeOf(source.text, outline, text);
    const [hunk, another] = change.hunks;
    const definition = hunk && outline.functions.find((range) => contains(range, hunk));
    if (!definition || another || hunk.growth !== 0 || holdsClass(definition)) return [];
    const reach = program.confinement(source, change)?.mentions;
    return reach ? { index, hunk, definition, reach } : [];
  });
}

function reaches({ definition, reach }: Sharer, other: Sharer): boolean {
  return definition === other.definition || reach.some((mention) => other.definition.mentions.has(mention));
}
