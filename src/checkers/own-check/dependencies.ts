import { existsSync } from "node:fs";
import { join } from "node:path";
import { textIfThere, tomlTable } from "../configuration.ts";
import { shellWord } from "../shell-steps.ts";
import { type Candidate, stringsOf } from "./candidate.ts";
import { hatchEnvironments } from "./tasks.ts";

/** The package managers that have this checker among the project's dependencies. `call` is its name with arguments. */
export function managedCalls(root: string, name: string, call: string): Candidate[] {
  const has = (file: string) => existsSync(join(root, file));
  const table = (...keys: string[]) => tomlTable(join(root, "pyproject.toml"), ...keys)?.values;
  const isNamedIn = (file: string) =>
    new RegExp(String.raw`(^|["'])${name}\s*[[=<>~!;"']`, "m").test(textIfThere(join(root, file)) ?? "");
  const lists = (requirements: unknown) => stringsOf(requirements).some((each) => each.split(/[^\w-]/)[0] === name);
  const candidate = (tool: string, args: string): Candidate => {
    return { tool, args, source: `the dependencies that ${tool} manages`, checkers: [name], otherSteps: "none" };
  };

  const found = ["poetry", "pdm"]
    .filter((tool) => (has(`${tool}.lock`) || (table("tool", tool) && !has("uv.lock"))) && isNamedIn("pyproject.toml"))
    .map((tool) => candidate(tool, `run ${call}`));
  if (isNamedIn("Pipfile")) found.push(candidate("pipenv", `run ${call}`));
  for (const [environment, values] of hatchEnvironments(root)) {
    const isListed = lists(values.dependencies) || lists(values["extra-dependencies"]);
    if (isListed) found.push(candidate("hatch", `run ${shellWord(`${environment}:`)}${call}`));
  }

  const optionsFor = (option: string, groups: object = {}) =>
    Object.entries(groups).flatMap(([group, list]) => (lists(list) ? `${option} ${shellWord(group)} ` : []));
  const [option] = [
    ...(lists(table("project")?.dependencies) || lists(table("tool", "uv")?.["dev-dependencies"]) ? [""] : []),
    ...optionsFor("--group", table("dependency-groups")),
    ...optionsFor("--extra", table("project", "optional-dependencies")),
  ];
  if (option !== undefined && (has("uv.lock") || table("tool", "uv"))) {
    // An environment that is there lacks the checker, and is never altered.
    const manner = `${has("uv.lock") ? "--frozen " : ""}${has(".venv") ? "--isolated " : ""}`;
    found.push(candidate("uv", `run ${manner}${option}${call}`));
  }
  return found;
}
