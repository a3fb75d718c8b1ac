import type { Invocation } from "./call.ts";
import { CHECKERS } from "./index.ts";

/** How shells, runners and Python say that a program is not there. The group is its name or path. */
const NOT_FOUND = [
  /(?:^|: )([^\s:]+): (?:command )?not found$/m,
  /[Cc]ommand not found: (\S+)/,
  /^(?:(?:\S*sh|make(?:\[\d+\])?|env)(?:: line \d+|: \d+)?): ['‘]?([^\s:'’]+)['’]?: No such file or directory$/m,
  /^'(.+)' is not recognized as an internal or external command/m,
  /^\S+: No module named '?([\w.]+)/m,
  /Failed to spawn: `?([^`\n]+)/,
  /Command '(.+)' is not found in your PATH/,
  /npx canceled due to missing packages.*\["([^@"]+)/,
];

const ADD_TO_PROJECT: Readonly<Record<string, string>> = {
  uv: "uv add --dev",
  poetry: "poetry add --group dev",
  pdm: "pdm add --dev",
  pipenv: "pipenv install --dev",
  rye: "rye add --dev",
  pixi: "pixi add",
  npx: "npm install --save-dev",
  npm: "npm install --save-dev",
  pnpm: "pnpm add --save-dev",
  yarn: "yarn add --dev",
};

const ON_PYPI = [
  ...CHECKERS.map(({ name }) => name),
  ..."uv poetry pdm hatch pipx pipenv tox nox pre-commit".split(" "),
];
const SHELL_NOT_FOUND = 127;

/** What to do, where the output shows that a program of `test-command` is not installed. */
export function installAdvice(output: string, exitCode: number, calls: readonly Invocation[]): string | undefined {
  const path = NOT_FOUND.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
  if (path === undefined && exitCode !== SHELL_NOT_FOUND) return undefined;
  const program = path?.replace(/^.*[\\/]/, "").replace(/^uvx$/, "uv") ?? calls[0]?.name ?? "";
  const runner = calls.find(({ name }) => name === program)?.runner?.words[0] ?? "";
  const install = ON_PYPI.includes(program)
    ? `Install it with "${ADD_TO_PROJECT[runner] ?? "pip install"} ${program}"`
    : "Install it";
  return (
    `${path ?? (program || "A program in test-command")} was not found. ${install} (in a workflow, in a step before ` +
    "this one), or set test-command to the command that checks this project's types."
  );
}
