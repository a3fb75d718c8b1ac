import { applyEdits, distinctEdits, type Edit } from "./edits.ts";
import type { Lines } from "./lines.ts";

// A diff library would compare the whole file for each mutant. The edits already say where the hunks are.

const CONTEXT_LINES = 3;

/** Whole lines, `first` to `last`, and the edits in them. */
interface Block {
  readonly first: number;
  last: number;
  readonly edits: Edit[];
}

/** A unified diff for `git apply`. `lines` are the file's as git counts them. */
export function unifiedDiff(file: string, lines: Lines, edits: readonly Edit[]): string {
  // Joined once at the end: a string built by `+=` keeps all its pieces, and a plan holds many thousands.
  const patch = [`--- ${quoted(`a/${file}`)}\n+++ ${quoted(`b/${file}`)}\n`];
  let growth = 0;
  for (const blocks of hunksOf(blocksOf(edits, lines))) {
    const first = Math.max(1, (blocks[0] as Block).first - CONTEXT_LINES);
    const body = hunkBody(blocks, first, lines);
    const oldCount = body.filter((line) => line[0] !== "+").length;
    const newCount = body.filter((line) => line[0] !== "-").length;
    patch.push(`@@ -${first},${oldCount} +${first + growth},${newCount} @@\n`);
    for (const line of body) patch.push(line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`);
    growth += newCount - oldCount;
  }
  return patch.join("");
}

function blocksOf(edits: readonly Edit[], lines: Lines): Block[] {
  const blocks: Block[] = [];
  for (const edit of distinctEdits(edits)) {
    const [first, last] = [lines.numberAt(edit.start), lines.numberAt(edit.end)];
    const previous = blocks.at(-1);
    if (previous && first <= previous.last) {
      previous.last = last;
      previous.edits.push(edit);
    } else blocks.push({ first, last, edits: [edit] });
  }
  return blocks;
}

/** Blocks whose context would overlap share a hunk. */
function hunksOf(blocks: readonly Block[]): Block[][] {
  const hunks: Block[][] = [];
  blocks.forEach((block, index) => {
    const previous = blocks[index - 1];
    if (previous && block.first - previous.last <= 2 * CONTEXT_LINES + 1) hunks.at(-1)?.push(block);
    else hunks.push([block]);
  });
  return hunks;
}

function hunkBody(blocks: readonly Block[], first: number, lines: Lines): string[] {
  const range = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, index) => lines.textOf(from + index));
  const context = (from: number, to: number) => range(from, to).map((line) => ` ${line}`);
  let next = first;
  const changes = blocks.flatMap((block) => {
    const before = range(block.first, block.last);
    const offset = lines.startOf(block.first);
    const shifted = block.edits.map(({ start, end, text }) => ({ start: start - offset, end: end - offset, text }));
    const after = applyEdits(before.join(""), shifted).split(/(?<=\n)/);
    const lead = context(next, block.first - 1);
    next = block.last + 1;
    return [...lead, ...changedLines(before, after)];
  });
  return [...changes, ...context(next, Math.min(lines.count, next + CONTEXT_LINES - 1))];
}

/** Lines that both sides start or end with are context. */
function changedLines(before: readonly string[], after: readonly string[]): string[] {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head += 1;
  let tail = 0;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return [
    ...before.slice(0, head).map((line) => ` ${line}`),
    ...before.slice(head, before.length - tail).map((line) => `-${line}`),
    ...after.slice(head, after.length - tail).map((line) => `+${line}`),
    ...before.slice(before.length - tail).map((line) => ` ${line}`),
  ];
}

/** As git writes it: in C quotes where it has special characters, and closed by a tab where it has a space. */
function quoted(path: string): string {
  const octal = (character: string) =>
    Array.from(Buffer.from(character), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  const escaped = path.replace(/["\\]/g, "\\$&").replace(/\p{Cc}/gu, octal);
  if (escaped !== path) return `"${escaped}"`;
  return path.includes(" ") ? `${path}\t` : path;
}
