import { fileEditsOf } from "../python/edits.ts";
import type { Mutant } from "../results/model.ts";
import { inParallel } from "./file-queue.ts";
import type { ResidentFacts } from "./judge.ts";
import type { Judging } from "./judging.ts";
import { setVerdict, verdictOf } from "./verdict.ts";

// Each one costs a run of the command, which is what the resident checker and reuse are there to save.
const USUAL = { oneIn: 100, least: 1, most: 4 };
const FOR_UNTESTED_VERSION = { oneIn: 20, least: 4, most: 20 };

/** A random few of the verdicts that the command did not give, never none. Kills lead: nothing else confirms them. */
export function auditSample(mutants: readonly Mutant[], resident?: ResidentFacts): Mutant[] {
  const { oneIn, least, most } = resident?.untestedVersion ? FOR_UNTESTED_VERSION : USUAL;
  const unconfirmed = shuffled(mutants.filter(({ judgedBy }) => judgedBy === "resident" || judgedBy === "reuse"));
  const kills = unconfirmed.filter(({ status }) => status === "killed");
  const survivors = unconfirmed.filter(({ status }) => status === "survived");
  // A kill that shows only in other files is the likeliest to be wrong. Each source of kills is tried at least once.
  const isDistant = ({ file, errors = [] }: Mutant) => errors.every((error) => error.file !== file);
  const leaders = ["resident", "reuse"].flatMap((source) => {
    const own = kills.filter(({ judgedBy }) => judgedBy === source);
    return own.find(isDistant) ?? own.slice(0, 1);
  });
  const killCount = Math.max(least, leaders.length, Math.ceil(kills.length / oneIn));
  const survivorCount = Math.max(kills.length === 0 ? least : least - 1, Math.round(survivors.length / oneIn));
  return [
    ...[...new Set([...leaders, ...kills])].slice(0, Math.min(killCount, most)),
    ...survivors.slice(0, Math.min(survivorCount, most)),
  ];
}

function shuffled(mutants: readonly Mutant[]): Mutant[] {
  return mutants
    .map((mutant) => ({ mutant, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ mutant }) => mutant);
}

export interface Recheck {
  /** How many verdicts the command gave again. A timeout or a crash says nothing either way. */
  readonly agreed: number;
  /** The first place at which it did not, and how. */
  readonly disagreement: string | undefined;
}

/** Has the command judge these again, until it disagrees or time is up. */
export async function recheck(mutants: readonly Mutant[], judging: Judging): Promise<Recheck> {
  const { judge } = judging;
  let agreed = 0;
  let disagreement: string | undefined;
  let answered = 0;
  // Even when time is up, no verdicts go wholly unaudited.
  const isOver = () => disagreement !== undefined || (answered > 0 && judging.isOver());
  await inParallel(mutants, { judge, isOver }, async (mutant) => {
    const answer = await judge.try(fileEditsOf(mutant), { by: "command" });
    answered += 1;
    if (answer.is === "inconclusive") return;
    const verdict = verdictOf(answer);
    if (verdict.status !== mutant.status) {
      disagreement ??= `${mutant.file}:${mutant.line} (${mutant.status}, but ${verdict.status} by the command)`;
      return;
    }
    agreed += 1;
    if (mutant.judgedBy === "resident") Object.assign(mutant, verdict);
    judging.save();
  });
  return { agreed, disagreement };
}

/** After a disagreement: leaves the rest to the command, and makes pending all that it did not see for itself. */
export async function distrustShortcuts(disagreement: string, judging: Judging): Promise<void> {
  const { judge, results } = judging;
  const culprit = (await judge.resident()) ? "The resident checker" : "A reused kill";
  await judge.distrustResident();
  // The planted error behind any survivor may have come from the resident checker too.
  const suspects = results.mutants.filter(
    ({ judgedBy, status }) => judgedBy && (judgedBy !== "command" || status === "survived"),
  );
  judging.notice(
    `${culprit} disagreed with test-command at ${disagreement}. ` +
      `Switched to the command, which judges ${suspects.length} verdict(s) again. Set engine to command if this recurs.`,
  );
  for (const mutant of suspects) setVerdict(mutant, { status: "pending" });
  judging.save();
}
