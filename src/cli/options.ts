import { Option } from "commander";
import { RULE_NAMES, type RuleName } from "../config/rules.ts";
import { ENGINES, SCOPES, type Scope, type Settings } from "../config/settings.ts";
import { parseChoice, parseJobs, parsePercentage, parseSeconds, parseShard } from "../config/values.ts";
import { UserError } from "../errors.ts";

const FORMATS = ["text", "json", "sarif", "github"] as const;

/** Flags named after a setting override it. */
export interface Flags extends Omit<Partial<Settings>, "root" | "env"> {
  readonly projectDir?: string;
  readonly config?: string;
  readonly results?: readonly string[];
  readonly base?: string;
  readonly scope?: Scope;
  readonly explain?: boolean;
  readonly format?: (typeof FORMATS)[number];
  readonly survivors?: boolean;
  readonly diff?: boolean;
  readonly rule?: readonly RuleName[];
  readonly output?: string;
  readonly open?: boolean;
}

function parsed(flags: string, help: string, parse: (name: string, text: string) => unknown): Option {
  const option = new Option(flags, help);
  return option.argParser((text) => parse(option.long ?? flags, text));
}

export const CONFIG = new Option("--config <file>", "configuration file (default: typemut.toml, else pyproject.toml)");

export const TEST_COMMAND = parsed(
  "--test-command <command>",
  "the type check, run through the shell",
  (name, text) => {
    if (text.trim() === "") throw new UserError(`${name} is empty. Give a command, such as "mypy src".`);
    return text;
  },
);

const RESULTS_HELP = "results file (default: .typemut/results.json)";

export const ONE_RESULTS = new Option("--results <file>", RESULTS_HELP).argParser((path, earlier?: string[]) => {
  if (earlier) throw new UserError('This command takes one --results. To merge shards, give them all to "report".');
  return [path];
});

export const MANY_RESULTS = new Option("--results <file>", `${RESULTS_HELP}; repeat it to merge shards`).argParser(
  (path, earlier: string[] = []) => [...earlier, path],
);

export const PLAN_OPTIONS = [
  new Option("--base <ref>", "mutate what changed since this branch or commit"),
  parsed("--scope <scope>", `${SCOPES.join(", ")} (default: changed-files with --base, else all)`, (name, text) =>
    parseChoice(name, text, SCOPES),
  ),
  new Option("--explain", "list each skipped annotation with the rule that skipped it"),
];

export const JUDGE_OPTIONS = [
  parsed("--jobs <n>", "workers, or auto (default: 1, in place; more use git worktrees)", parseJobs),
  parsed("--engine <engine>", "auto keeps the checker alive; command runs it for each mutant", (name, text) =>
    parseChoice(name, text, ENGINES),
  ),
  parsed("--max-duration <seconds>", "ask the checker nothing more after this time", parseSeconds),
  parsed("--shard <k/n>", "judge only part K of N", parseShard),
  new Option("--allow-dirty", "carry uncommitted and untracked files into the worktrees"),
  new Option("--allow-baseline-errors", "run although the project has errors; only new ones kill"),
  new Option("--incremental", "reuse kills whose files have not changed"),
  new Option("--no-incremental", "do not reuse kills"),
  new Option("--refresh", "judge everything again, and store the kills for reuse"),
];

export const GATE_OPTIONS = [
  new Option("--fail-on-findings", "exit 1 on a finding; if the run had a base, on one that the change brought"),
  parsed("--fail-under <score>", "exit 1 if the score is below this percentage", parsePercentage),
  new Option("--baseline <file>", "accepted survivors; exit 1 on any other"),
  new Option("--update-baseline", "write the survivors to the --baseline file instead of checking them"),
];

export const FORMAT_OPTIONS = [
  parsed("--format <format>", `what standard output holds: ${FORMATS.join(", ")} (default: text)`, (name, text) =>
    parseChoice(name, text, FORMATS),
  ),
  new Option("--survivors", "also list the survivors that are no finding, and each file's score"),
];

export const FIX_OPTIONS = [
  new Option("--diff", "print the edits as a patch, and write none of them"),
  new Option("--rule <name>", "apply only this rule's edits; repeat it for more").argParser(
    (name, earlier: RuleName[] = []) => [...earlier, parseChoice("--rule", name, RULE_NAMES)],
  ),
];

export const HTML_OPTIONS = [
  new Option("-o, --output <file>", "the page to write (default: .typemut/report.html)"),
  new Option("--open", "open the page in a browser"),
];
