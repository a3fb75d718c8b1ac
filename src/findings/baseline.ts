import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import { UserError } from "../errors.ts";
import { groupBy } from "../groups.ts";
import { memoByText } from "../memo.ts";
import type { Mutant, Results } from "../results/model.ts";
import { type Entry, entryKey, readEntries, writeEntries } from "./baseline-file.ts";
import { countLines, sourceLineOf } from "./source-lines.ts";

type BaselineSettings = Pick<Settings, "baseline" | "updateBaseline">;

/** The survivors that no entry excuses, in the plan's order. */
export function unacceptedSurvivors(results: Results, settings: BaselineSettings): Mutant[] {
  const survivors = results.mutants.filter(({ status }) => status === "survived");
  const unused = groupBy(acceptedEntries(settings), entryKey);
  if (unused.size === 0) return survivors;
  // Of two equal lines, the entry was written for the old one.
  const oldFirst = survivors.toSorted((a, b) => Number(a.onChangedLine) - Number(b.onChangedLine));
  const excused = new Set(oldFirst.filter((mutant) => unused.get(entryKey(entryOf(mutant)))?.pop()));
  return survivors.filter((mutant) => !excused.has(mutant));
}

/** Accepts every survivor, and drops the entries that these results show to be needless. */
export function updateBaseline(results: Results, settings: BaselineSettings & Pick<Settings, "root">) {
  if (settings.baseline === undefined) throw new UserError("--update-baseline needs --baseline FILE.");
  const before = acceptedEntries({ ...settings, updateBaseline: true });
  const mutantsByKey = groupBy(results.mutants, (mutant) => entryKey(entryOf(mutant)));
  const untried = untriedLines(results, settings.root);

  const kept = [...groupBy(before, entryKey)].flatMap(([key, equal]) => {
    const mutants = mutantsByKey.get(key) ?? [];
    return untried(equal[0], mutants) ? equal : equal.slice(0, mutants.filter(mayStillSurvive).length);
  });
  const added = unacceptedSurvivors(results, { ...settings, updateBaseline: true }).map(entryOf);
  writeEntries(settings.baseline, [...kept, ...added]);
  return { accepted: kept.length + added.length, added: added.length, removed: before.length - kept.length };
}

function mayStillSurvive({ status }: Mutant): boolean {
  return status !== "killed";
}

/** Tells whether an entry may stand for a line that this run made no such mutant of. */
function untriedLines(results: Results, root: string): (entry: Entry, mutants: readonly Mutant[]) => boolean {
  const scope = results.plan?.scope;
  const wholeProject =
    scope === "all" && !results.plan?.paths && results.mutants.every(({ status }) => status !== "pending");
  const linesOf = memoByText((file) => {
    const text = results.files[file]?.text ?? (wholeProject ? currentText(join(root, file)) : undefined);
    return text === undefined ? undefined : countLines(text);
  });
  return ({ file, source }, mutants) => {
    const lines = linesOf(file);
    if (lines === undefined) return mutants.length === 0;
    const tried = new Set(mutants.map(({ line }) => line)).size;
    return (tried === 0 || scope === "changed-lines" || scope === "affected") && (lines.get(source) ?? 0) > tried;
  };
}

/** Empty for a file that has been deleted; unset for one that cannot be read. */
function currentText(path: string): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch {
    return existsSync(path) ? undefined : "";
  }
}

function acceptedEntries({ baseline, updateBaseline }: BaselineSettings): Entry[] {
  if (baseline === undefined) return [];
  if (existsSync(baseline)) return readEntries(baseline);
  if (updateBaseline) return [];
  throw new UserError(
    `There is no baseline file at ${baseline}. Check the path and that the file is checked out, ` +
      "or make it with --update-baseline.",
  );
}

function entryOf(mutant: Mutant): Entry {
  const { original, mutated } = mutant.excerpt ?? mutant;
  return { file: mutant.file, operator: mutant.operator, original, mutated, source: sourceLineOf(mutant) };
}
