import { sameWords } from "../checkers/new-errors.ts";
import { fileEditsOf } from "../python/edits.ts";
import type { Diagnostic, Mutant } from "../results/model.ts";
import { inParallel } from "./file-queue.ts";
import type { Answer, ResidentFacts } from "./judge.ts";
import type { Judging } from "./judging.ts";
import { setVerdict, verdictOf } from "./verdict.ts";

// Each one may cost a run of the command, which is what the resident checker and reuse are there to save.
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

/**
 * Has the command judge these again, until it disagrees or time is up. Kills share one run, in which each must show an
 * error of its own. One that does not gets a run to itself.
 */
export async function recheck(mutants: readonly Mutant[], judging: Judging): Promise<Recheck> {
  const { judge } = judging;
  let agreed = 0;
  let disagreement: string | undefined;
  let answered = 0;
  // Whoever asks when time is up still gets one round.
  const isOver = () => disagreement !== undefined || (answered > 0 && judging.isOver());
  async function ask(some: readonly Mutant[]): Promise<Answer> {
    const answer = await judge.try(some.flatMap(fileEditsOf), { by: "command", isOver });
    answered += 1;
    return answer;
  }

  async function alone(mutant: Mutant): Promise<void> {
    const answer = await ask([mutant]);
    if (answer.is === "inconclusive") return;
    const verdict = verdictOf(answer);
    if (verdict.status !== mutant.status) {
      disagreement ??= `${mutant.file}:${mutant.line} (${mutant.status}, but ${verdict.status} by the command)`;
      return;
    }
    agreed += 1;
    if (mutant.judgedBy === "resident") Object.assign(mutant, verdict);
    judging.save();
  }

  async function together(kills: readonly Mutant[]): Promise<void> {
    const answer = await ask(kills);
    const shown = answer.is === "failed" ? answer.errors.filter(({ broken }) => !broken) : [];
    for (const kill of kills) {
      if (shown.some((error) => wasKilledBy(kill, error))) agreed += 1;
      else if (!isOver()) await alone(kill);
    }
  }

  const shared = killsApart(mutants);
  const [leader] = shared.length > 1 ? shared : [];
  const runs = mutants.filter((mutant) => mutant === leader || !leader || !shared.includes(mutant));
  await inParallel(runs, { judge, isOver }, (mutant) => (mutant === leader ? together(shared) : alone(mutant)));
  return { agreed, disagreement };
}

/** The kills that share no text and no error with an earlier one. */
function killsApart(mutants: readonly Mutant[]): Mutant[] {
  const meet = (one: Mutant, other: Mutant) =>
    other.errors?.some((error) => wasKilledBy(one, error)) ||
    (one.file === other.file && one.edits.some((a) => other.edits.some((b) => a.start <= b.end && b.start <= a.end)));
  const apart: Mutant[] = [];
  for (const mutant of mutants) {
    const isKill = mutant.status === "killed" && mutant.errors?.length;
    if (isKill && !apart.some((other) => meet(mutant, other))) apart.push(mutant);
  }
  return apart;
}

function wasKilledBy({ errors = [] }: Mutant, error: Diagnostic): boolean {
  return errors.some((own) => sameWords(own, error));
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
