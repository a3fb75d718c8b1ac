import { shellWord } from "../shell-steps.ts";
import type { Candidate } from "./candidate.ts";

export interface OwnCheck {
  readonly command: string;
  /** Where it was found. */
  readonly source: string;
}

export interface Choice {
  /** The project's own tasks come before calls that we make up, since their arguments are known to be right. */
  readonly tiers: readonly (readonly Candidate[])[];
  /** The checker that the project configures. */
  readonly likeliest: string;
  /** How to start a program, or nothing where it is not installed. */
  locate(program: string): string | undefined;
}

/** Those that can run and are likeliest to be meant. One is a clear choice. */
export function bestChecks(choice: Choice): OwnCheck[] {
  const usable = choice.tiers.map((tier) =>
    tier.filter((each) => !lacking(each, choice) && each.otherSteps !== "risky"),
  );
  const preferences = [
    ({ otherSteps }: Candidate) => otherSteps === "none",
    ({ checkers }: Candidate) => checkers.includes(choice.likeliest),
  ];
  const best = preferences.reduce(
    (left, isBetter) => (left.some(isBetter) ? left.filter(isBetter) : left),
    usable.find((tier) => tier.length > 0) ?? [],
  );
  return distinct(best, choice);
}

/** A line of configuration for each candidate, but for the command that is `taken`. */
export function linesToPaste(candidates: readonly Candidate[], choice: Choice, taken?: string): string[] {
  return distinct(candidates, choice)
    .filter(({ command }) => command !== taken)
    .map((each) => {
      const risk = each.otherSteps === "risky" ? "; it runs more than checks" : "";
      const note = lacking(each, choice) ? `; install ${lacking(each, choice)} first` : risk;
      return `test-command = ${JSON.stringify(each.command)}  # ${each.source}${note}`;
    });
}

function distinct(candidates: readonly Candidate[], { locate }: Choice): (Candidate & OwnCheck)[] {
  const commandOf = ({ tool, args }: Candidate) => `${shellWord(locate(tool) ?? tool)} ${args}`.trim();
  return candidates
    .map((each) => ({ ...each, command: commandOf(each) }))
    .filter(({ command }, index, all) => all.findIndex((other) => other.command === command) === index);
}

function lacking({ tool, needs = [] }: Candidate, { locate }: Choice): string | undefined {
  return locate(tool) ? needs.find((program) => locate(program) !== program) : tool;
}
