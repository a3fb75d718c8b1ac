import { loadSettings } from "../../src/config/load.ts";
import { RULE_NAMES } from "../../src/config/rules.ts";
import { planMutants } from "../../src/planning/plan.ts";
import { openProject } from "../../src/project/project.ts";
import { applyEdits } from "../../src/python/edits.ts";
import { makeProject, recordingLog, testEnv } from "./project.ts";

type Files = string | Record<string, string | Buffer>;

export function settingsOf(root: string, overrides = {}) {
  return loadSettings({ root, env: testEnv, overrides }, recordingLog());
}

/** Plans a project. A plain text stands for `src/m.py`; `toml` is the whole of typemut.toml. */
export async function plan(
  files: Files,
  { toml = "[typemut]", request = {}, ...overrides }: Record<string, unknown> = {},
) {
  const sources = typeof files === "string" ? { "src/m.py": files } : files;
  const project = makeProject({ "typemut.toml": toml as string, ...sources });
  const settings = settingsOf(project.root, overrides);
  const planned = await planMutants(await openProject(settings), settings, { scope: "all", ...(request as object) });
  const { mutants, files: texts, skipped } = planned.results;
  return {
    ...planned,
    project,
    mutants,
    skipped,
    /** Each mutant as its new annotation. */
    mutated: mutants.map(({ mutated }) => mutated),
    /** Each mutant as its whole file. */
    sources: mutants.map(({ file, edits }) => applyEdits(texts[file].text, edits)),
    rules: planned.exclusions.map(({ rule }) => rule),
  };
}

export async function mutantsOf(operator: string, files: Files) {
  return (await plan(files, { operators: [operator] })).mutated;
}

export async function sourcesOf(operator: string, files: Files) {
  return (await plan(files, { operators: [operator] })).sources;
}

export function onlyRules(...names) {
  return Object.fromEntries(RULE_NAMES.map((name) => [name, names.includes(name)]));
}
