import type { Settings } from "../config/settings.ts";
import { type Group, groupBy } from "../groups.ts";
import type { Mutant, Results } from "../results/model.ts";
import { unacceptedSurvivors } from "./baseline.ts";
import { fingerprintsIn } from "./fingerprint.ts";
import { type Doubt, deservesComment, type Meaning, meaningOf, rankOf } from "./meaning.ts";
import { unfedUnions } from "./unfed-unions.ts";

/** The survivors of one line that are worth a comment. */
export interface Finding {
  /** Relative to the project root. */
  readonly file: string;
  readonly line: number;
  readonly onChangedLine: boolean;
  /** The user's own command passed with each survivor. Without that, there must be no comment. */
  readonly confirmed: boolean;
  readonly fingerprint: string;
  /** Best first. */
  readonly survivors: Group<Mutant>;
}

export type FindingSettings = Pick<Settings, "application" | "baseline" | "updateBaseline">;

/** The survivors that the baseline file does not accept, by what they mean. */
export function survivorsByMeaning(results: Results, settings: FindingSettings): Map<Meaning, Mutant[]> {
  const application = settings.application || results.plan?.application === true;
  const unfed = unfedUnions(results.mutants);
  const survivors = unacceptedSurvivors(results, settings).map((mutant) =>
    unfed.has(mutant) && deservesComment(meaningOf(mutant, application)) ? doubted(mutant, "untyped-value") : mutant,
  );
  return groupBy(survivors, (mutant) => meaningOf(mutant, application));
}

function doubted(mutant: Mutant, doubt: Doubt): Mutant {
  return { ...mutant, change: mutant.change && { ...mutant.change, doubt } };
}

/** One finding a line, best first. Changed lines come before all others. */
export function findingsOf(results: Results, settings: FindingSettings): Finding[] {
  const ranked = [...survivorsByMeaning(results, settings)]
    .flatMap(([meaning, survivors]) => (deservesComment(meaning) ? survivors : []))
    .sort(bestFirst);
  const fingerprintOf = fingerprintsIn(results);
  return [...groupBy(ranked, ({ file, line }) => `${line}:${file}`).values()].map((sameLine) => {
    const survivors = withoutRepeats(sameLine);
    return {
      file: survivors[0].file,
      line: survivors[0].line,
      onChangedLine: survivors.some(({ onChangedLine }) => onChangedLine),
      confirmed: survivors.every(({ judgedBy }) => judgedBy !== "resident"),
      fingerprint: fingerprintOf(survivors),
      survivors,
    };
  });
}

/** A finding's survivors, split by the annotation that they change. */
export function byAnnotation({ survivors }: Finding): Group<Mutant>[] {
  return [...groupBy(survivors, annotationKey).values()];
}

function annotationKey({ place, original }: Mutant): string {
  return JSON.stringify([place?.role, place?.name, original]);
}

function withoutRepeats(survivors: Group<Mutant>): Group<Mutant> {
  const repeats = groupBy(survivors, (mutant) => annotationKey(mutant) + mutant.mutated);
  return [...repeats.values()].map(([first]) => first) as Group<Mutant>;
}

function bestFirst(a: Mutant, b: Mutant): number {
  return (
    Number(b.onChangedLine) - Number(a.onChangedLine) ||
    rankOf(a) - rankOf(b) ||
    Number(a.file > b.file) - Number(a.file < b.file) ||
    a.line - b.line
  );
}
