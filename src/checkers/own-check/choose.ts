import { UserError } from "../../errors.ts";
import { listed } from "../../listing.ts";
import { shellWord } from "../shell-steps.ts";
import type { Candidate } from "./candidate.ts";

export interface FoundCheck {
  readonly command: string;
  /** Where it was found. Unset for the checker's own default. */
  readonly source?: string;
}

export interface Choice {
  /** The project's own tasks come before calls that we make up, since their arguments are known to be right. */
  readonly tiers: readonly (readonly Candidate[])[];
  /** The checker that the project configures. */
  readonly likeliest: string;
  /** How to start a program, or nothing where it is not installed. */
  locate(program: string): string | undefined;
}

/** The one candidate that is clearly meant and can run. Unset where there are none at all. */
export function chooseCheck({ tiers, likeliest, locate }: Choice): FoundCheck | undefined {
  const commandOf = ({ tool, args }: Candidate) => `${shellWord(locate(tool) ?? tool)} ${args}`;
  const lacking = ({ tool, needs = [] }: Candidate) =>
    [tool, ...needs].find((program, index) => (index === 0 ? !locate(program) : locate(program) !== program));
  const usable = tiers.map((tier) => tier.filter((each) => !lacking(each) && each.otherSteps !== "risky"));
  const preferences = [
    ({ otherSteps }: Candidate) => otherSteps === "none",
    ({ checkers }: Candidate) => checkers.includes(likeliest),
  ];
  const best = preferences.reduce(
    (left, isBetter) => (left.some(isBetter) ? left.filter(isBetter) : left),
    usable.find((tier) => tier.length > 0) ?? [],
  );
  const [only] = best;
  if (only && new Set(best.map(commandOf)).size === 1) return { command: commandOf(only), source: only.source };

  const lines = [...best, ...tiers.flat()].map((each) => {
    const risk = each.otherSteps === "risky" ? "; it runs more than checks" : "";
    const note = lacking(each) ? `; install ${lacking(each)} first` : risk;
    return `test-command = ${JSON.stringify(commandOf(each))}  # ${each.source}${note}`;
  });
  if (lines.length === 0) return undefined;
  throw new UserError(
    `No test-command is set, and ${only ? "it is unclear which check is meant" : "no check of this project can run as it is"}. ` +
      "Put one of these lines under [tool.typemut] in pyproject.toml, or give the command as the test-command input:\n" +
      listed([...new Set(lines)]),
  );
}
