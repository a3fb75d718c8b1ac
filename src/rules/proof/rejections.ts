import { groupBy } from "../../groups.ts";
import type { FileEdit } from "../../python/edits.ts";
import { Lines } from "../../python/lines.ts";
import type { Module } from "../../python/model.ts";
import type { Way } from "../../python/ways-in/way.ts";
import { errorsWith, type Inquiry, type Unanswered, wrapping } from "./probes.ts";

// That the checker passes without a member shows something only if it would have objected.

/** Two types as a module's top level would write them. */
export interface Misfit {
  readonly module: Module;
  readonly given: string;
  readonly wanted: string;
}

/** Each is planted on lines of its own, and a new error there is its answer. */
interface Plant {
  readonly about: Way | Misfit;
  readonly file: string;
  readonly first: number;
  readonly last: number;
}

/**
 * Those that the checker objects to: a way, when it brings a value that fits no annotation, and a misfit, when the one
 * type is returned for the other. An ignore comment, a disabled rule or a callee that is `Any` would let a way pass.
 */
export async function rejectedAmong(
  ways: readonly Way[],
  misfits: readonly Misfit[],
  inquiry: Inquiry,
): Promise<Set<Way | Misfit> | Unanswered> {
  const rejected = new Set<Way | Misfit>();
  let open = { ways: ways.filter(({ value }) => value), misfits };
  while (open.ways.length + open.misfits.length > 0) {
    const now = apart(open.ways);
    const appended = [...groupBy(open.misfits, ({ module }) => module)].map(([module, some]) =>
      appending(module, some),
    );
    const values = new Set(now.flatMap(({ value }) => value ?? []));
    const edits = joinedAtEnds(
      wrapping([...values], () => ") if __name__ else ...)"),
      appended.map(({ edit }) => edit),
    );
    const answer = await errorsWith(edits, inquiry);
    if (answer.is === "unanswered") return answer;
    const plants = [...now.map(plantOf), ...appended.flatMap(({ plants }) => plants)];
    const errors = groupBy(answer.errors, ({ file }) => file);
    for (const { about, file, first, last } of plants) {
      if (errors.get(file)?.some(({ line }) => first <= line && line <= last)) rejected.add(about);
    }
    const mayBeHidden = (file: string) =>
      answer.mayHideSome && !errors.has(file) && plants.some((plant) => errors.has(plant.file));
    const asked = new Set(now);
    open = {
      ways: open.ways.filter((way) => !asked.has(way) || mayBeHidden(way.at.module.file)),
      misfits: open.misfits.filter(({ module }) => mayBeHidden(module.file)),
    };
  }
  return rejected;
}

/** Checkers put the error on the value, or on the first line of its call or statement. */
function plantOf(way: Way): Plant {
  const { module, start, end } = way.at;
  return { about: way, file: module.file, first: module.lines.numberAt(start), last: module.lines.numberAt(end) };
}

/** As many as share no line with another call or statement. What one of those brings is checked alike. */
function apart(ways: readonly Way[]): Way[] {
  const taken = new Map<string, Way["at"]>();
  return ways.filter(({ at }) => {
    const lines = at.module.lines.numbersOf(at).map((line) => `${line}:${at.module.file}`);
    if (lines.some((line) => (taken.get(line) ?? at) !== at)) return false;
    for (const line of lines) taken.set(line, at);
    return true;
  });
}

function appending(module: Module, misfits: readonly Misfit[]): { edit: FileEdit; plants: Plant[] } {
  const { file, text: source } = module;
  let text = "\nif not __name__:\n";
  const ends = misfits.map(({ given, wanted }, index) => {
    text += `    def typemut_misfit_${index}(value: (${given}\n)) -> (${wanted}\n):\n        return value\n`;
    return source.length + text.length - 1;
  });
  const lines = new Lines(source + text);
  const plants = misfits.map((about, index) => {
    const line = lines.numberAt(ends[index] as number);
    return { about, file, first: line, last: line };
  });
  return { edit: { file, start: source.length, end: source.length, text }, plants };
}

/** A file without a last newline can end in a wrapped value. */
function joinedAtEnds(wraps: readonly FileEdit[], appended: readonly FileEdit[]): FileEdit[] {
  const places = groupBy([...wraps, ...appended], ({ file, start }) => `${start}:${file}`);
  return [...places.values()].map((here) => ({ ...here[0], text: here.map(({ text }) => text).join("") }));
}
