import { join } from "node:path";
import { parse as parseYaml } from "yaml";
import * as z from "zod/mini";
import { isTable, type Table } from "../../table.ts";
import { textIfThere, tomlTable } from "../configuration.ts";
import { CHECKERS } from "../index.ts";
import { parseCommand } from "../invocation.ts";
import { shellWord } from "../shell-steps.ts";
import { type Candidate, stringsOf, type Task, taskCandidate } from "./candidate.ts";

// These read just enough of each tool's file to name the task. What it really runs is learnt by watching it.

/** The project's own tasks that call a checker, and then those that have a hook call it. */
export function checkingTasks(root: string): [Candidate[], Candidate[]] {
  const hooks = preCommitHooks(root);
  const hookOf = (line: string) =>
    /\bpre[-_]commit run\b/.test(line) ? hooks.find(({ name }) => line.split(/\s+/).includes(name)) : undefined;
  const runners = [toxEnvironments, noxSessions, hatchScripts].flatMap((find) => find(root));
  const ofHooks = runners.flatMap((task) =>
    task.lines.some(hookOf) ? { ...task, lines: task.lines.flatMap((line) => hookOf(line)?.lines ?? line) } : [],
  );
  return [[...runners, ...hooks, ...makeTargets(root)].flatMap(taskCandidate), ofHooks.flatMap(taskCandidate)];
}

/** The tables in a table, by name. */
export function tablesIn(table: unknown): [string, Table][] {
  return Object.entries(isTable(table) ? table : {}).filter((entry): entry is [string, Table] => isTable(entry[1]));
}

export function hatchEnvironments(root: string): [string, Table][] {
  const own = tomlTable(join(root, "hatch.toml"), "envs");
  return tablesIn((own ?? tomlTable(join(root, "pyproject.toml"), "tool", "hatch", "envs"))?.values);
}

/** Without the `{...}` that tox and Hatch fill in, or the `-` that has them ignore a failure. */
function filledIn(line: string): string {
  return line
    .replace(/\{env_?python\}/g, "python")
    .replace(/\{([^{}]|\{[^{}]*\})*\}/g, "")
    .replace(/^\s*-\s*/, "");
}

function toxEnvironments(root: string): Task[] {
  const toml = tomlTable(join(root, "tox.toml")) ?? tomlTable(join(root, "pyproject.toml"), "tool", "tox");
  const inToml = tablesIn(toml?.values.env).flatMap(([name, { commands }]) =>
    (Array.isArray(commands) ? commands : []).map((words) => ({ name, line: stringsOf(words).join(" ") })),
  );
  const ini = ["tox.ini", "setup.cfg"].map((file) => textIfThere(join(root, file)));
  const commands = [...[...ini, ...stringsOf(toml?.values.legacy_tox_ini)].flatMap(toxIniCommands), ...inToml];
  return [...new Set(commands.map(({ name }) => name))].map((name) => {
    const lines = commands.filter((command) => command.name === name).map(({ line }) => filledIn(line));
    return { name, lines, tool: "tox", args: `-e ${shellWord(name)}`, source: `tox's environment "${name}"` };
  });
}

function toxIniCommands(text = ""): { name: string; line: string }[] {
  const plain = text.replace(/\r|\\\r?\n/g, "").replace(/^\s*[#;].*\n/gm, "");
  return plain.split(/^(?=\[)/m).flatMap((section) => {
    const [isEnvironment, named] = /^\[testenv(?::(.+))?\]/.exec(section) ?? [];
    const lines = (isEnvironment && /^commands\s*=(.*(?:\n+[ \t].*)*)/m.exec(section)?.[1]?.split("\n")) || [];
    return lines.map((written) => {
      // `types: mypy src` runs only in environments with `types` in their names.
      const [, factor, line = written] = /^\s*(\w[\w-]*)[\w,-]*:\s(.*)/.exec(written) ?? [];
      const name = named?.includes("{") ? (factor ?? named.replace(/\{([^,}]*)[^}]*\}/g, "$1")) : (named ?? factor);
      return { name: name ?? "py", line };
    });
  });
}

function noxSessions(root: string): Task[] {
  const text = textIfThere(join(root, "noxfile.py")) ?? "";
  const sessions = text.matchAll(/^@(?:\w+\.)?session\b(.*?)^def (\w+)(.*?)(?=^[^\s)#]|(?!.))/gms);
  return [...sessions].flatMap(([, decorators = "", definition = "", body = ""]) => {
    const name = /\bname\s*=\s*["'](.+?)["']/.exec(decorators)?.[1] ?? definition;
    const lines = [...body.matchAll(/\.run\(((?:\s*(?:"[^"]*"|'[^']*'),?)+)/g)].map(([, words = ""]) =>
      words.replace(/["',\s]+/g, " "),
    );
    return { name, lines, tool: "nox", args: `-s ${shellWord(name)}`, source: `nox's session "${name}"` };
  });
}

function hatchScripts(root: string): Task[] {
  return hatchEnvironments(root).flatMap(([environment, { scripts }]) =>
    Object.entries(isTable(scripts) ? scripts : {}).flatMap(([script, lines]) => {
      const name = `${environment}:${script}`;
      const task = { name, tool: "hatch", args: `run ${shellWord(name)}`, source: `Hatch's script "${name}"` };
      return { ...task, lines: stringsOf(lines).map(filledIn) };
    }),
  );
}

const hook = z.object({
  id: z.string(),
  entry: z.optional(z.string()),
  language: z.optional(z.string()),
  stages: z.optional(z.array(z.string())),
});
const hookRepositories = z.object({ repos: z.array(z.object({ hooks: z.array(hook) })) });

function preCommitHooks(root: string): Task[] {
  return hooksIn(textIfThere(join(root, ".pre-commit-config.yaml")) ?? "").flatMap(
    ({ id, entry, language, stages }) => {
      const isUsual = stages?.some((stage) => /^(pre-)?commit$/.test(stage)) ?? true;
      const args = `run ${shellWord(id)} --all-files${isUsual ? "" : ` --hook-stage ${shellWord(stages?.[0] ?? "")}`}`;
      const line = entry ?? id.replace(/-check$/, "");
      const task = { name: id, tool: "pre-commit", args, source: `pre-commit's hook "${id}"` };
      const needs = /^(system|unsupported)$/.test(language ?? "") ? programsOf([line]) : [];
      return { ...task, needs, lines: [line] };
    },
  );
}

/** A broken file has none: pre-commit itself will say what is wrong. */
function hooksIn(text: string): z.output<typeof hook>[] {
  try {
    return hookRepositories.parse(parseYaml(text, { logLevel: "error" })).repos.flatMap(({ hooks }) => hooks);
  } catch {
    return [];
  }
}

function makeTargets(root: string): Task[] {
  const written = ["GNUmakefile", "makefile", "Makefile"].map((file) => textIfThere(join(root, file))).find(Boolean);
  const text = (written ?? "").replace(/\r|\\\r?\n/g, "");
  const variables = new Map([...text.matchAll(/^(\w+)\s*[:?]?=\s*(.*)/gm)].map(([, name, value]) => [name, value]));
  const expanded = (line: string, depth = 3): string =>
    line.replace(/\$[({](\w+)[)}]/g, (_, name) => (depth > 0 ? expanded(variables.get(name) ?? "", depth - 1) : ""));
  const rules = [...text.matchAll(/^(\w[\w./-]*)\s*:(?!=)([^#\n]*).*((?:\n+[\t#].*)*)/gm)];
  const recipeOf = (target: string, depth = 3): string[] =>
    rules
      .filter(([, name]) => name === target)
      .flatMap(([, , before = "", recipe = ""]) => [
        ...(depth > 0 ? before.split(/\s+/).flatMap((other) => recipeOf(other, depth - 1)) : []),
        ...[...recipe.matchAll(/^\t[@+\s-]*([^#\n].*)/gm)].map(([, line = ""]) => expanded(line)),
      ]);
  const callsChecker = (target: string) => parseCommand(recipeOf(target, 0).join("\n")).calls.length > 0;
  return [...new Set(rules.map(([, name = ""]) => name))].filter(callsChecker).flatMap((name) => {
    const lines = recipeOf(name);
    const task = { name, tool: "make", args: name, source: `the Makefile's target "${name}"` };
    return { ...task, lines, needs: programsOf(lines) };
  });
}

/** What must be on the PATH for these lines' calls of a checker. */
function programsOf(lines: readonly string[]): string[] {
  return parseCommand(lines.join("\n")).calls.flatMap(({ runner, program, prefix }) => {
    if (runner) return runner.words.slice(0, 1);
    return CHECKERS.some(({ name }) => name === program) && !/\bactivate\b/.test(prefix) ? [program] : [];
  });
}
