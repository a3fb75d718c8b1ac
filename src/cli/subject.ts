import { UserError } from "../errors.ts";
import { firstFew } from "../listing.ts";
import type { Subject } from "../report/explanation.ts";
import { cite } from "../results/evidence.ts";
import type { Mutant, Results } from "../results/model.ts";

/** As the report prints a place, or without the column. */
const PLACE = /^(.+?):(\d+)(?::\d+)?:?$/s;
const SHORTEST_ID = 4;

/** The findings and mutants that `show` is asked about. `fileOf` gives a written path as the results have it. */
export function subjectOf(wanted: string, results: Results, fileOf: (written: string) => string): Subject {
  const { findings = [], mutants } = results;
  const all = [...findings, ...mutants];
  const [, written, line] = PLACE.exec(wanted) ?? [];
  const exact = all.filter(({ id }) => id === wanted);
  if (written !== undefined && exact.length === 0) {
    return subjectAt(all.some(({ file }) => file === written) ? written : fileOf(written), Number(line), results);
  }

  const [one, other] = exact.length > 0 ? exact : all.filter(({ id }) => id.startsWith(wanted));
  if (one === undefined || (exact.length === 0 && wanted.length < SHORTEST_ID)) {
    throw new UserError(`The results hold no finding or mutant "${wanted}". Give an id, or a place as FILE:LINE.`);
  }
  if (other && exact.length === 0) throw new UserError(`Several ids start with "${wanted}". Give more of it.`);
  const behind = new Set("mutants" in one ? one.mutants : [one.id]);
  return {
    findings: findings.filter((finding) => finding === one || finding.mutants.includes(one.id)),
    mutants: mutants.filter(({ id }) => behind.has(id)),
  };
}

function subjectAt(file: string, line: number, results: Results): Subject {
  const findings = (results.findings ?? []).filter((finding) => finding.file === file);
  const mutants = results.mutants.filter((mutant) => mutant.file === file);
  const isHere = (mutant: Mutant) => mutant.line <= line && line < mutant.line + mutant.original.split("\n").length;
  const here = new Set(mutants.filter(isHere).map(({ id }) => id));
  const subject = {
    findings: findings.filter((finding) => finding.line === line || finding.mutants.some((id) => here.has(id))),
    mutants: mutants.filter(isHere),
  };
  if (subject.findings.length + subject.mutants.length > 0) return subject;

  const lines = [...new Set([...findings, ...mutants].map((one) => one.line))];
  const nearest = lines.sort((a, b) => Math.abs(a - line) - Math.abs(b - line)).slice(0, 3);
  const skipped = results.skipped.find((one) => one.file === file);
  const advice =
    nearest.length > 0
      ? `The nearest places are ${firstFew(nearest.map((other) => cite({ file, line: other })))}.`
      : `They hold nothing in that file${skipped ? `: ${skipped.reason}` : ". Check the path, and the run's scope."}`;
  throw new UserError(
    `The results hold no mutant or finding at ${cite({ file, line })}. ${advice} ` +
      '"init --explain" lists the annotations that are skipped.',
  );
}
