// The `agree-*` rows: each resident checker against its cold command, on the planner's own mutants.
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { REPOSITORY, VENV_BIN } from "../../scripts/paths.ts";
import { installedPackage } from "../projects.ts";
import { type Change, type Compared, compare, differenceIn, type Files, mutantsOf, verdictOf } from "./compare.ts";
import { type GeneratedProject, generatedProject } from "./generated-project.ts";

/** Small, well typed, and with no dependencies. The slowest come first. */
const REAL_PROJECTS = {
  tomlkit: "0.13.3",
  pathspec: "1.1.1",
  bidict: "0.23.1",
  h11: "0.16.0",
  itsdangerous: "2.2.0",
  pluggy: "1.7.0",
  tenacity: "9.1.2",
  blinker: "1.9.0",
};
/** Enough to make the command's start cheap, and few enough to keep the resident checker's forks cheap. */
const PROGRAMS_A_PROJECT = 90;
/** A program has about 14, and each costs its project a run of the command. */
const MUTANTS_A_PROGRAM = 10;
const PROJECTS_AT_ONCE = 3;
const COPIES = 16;
/** Of so many mutants, one is asked for all of its errors. */
const ALL_ERRORS_EVERY = 5;

const env = {
  ...process.env,
  PATH: [join(REPOSITORY, "node_modules", ".bin"), VENV_BIN, process.env.PATH].join(delimiter),
};

/** `checker` is any that has a resident. */
export async function agreeOnGenerated(checker: string, count: number): Promise<void> {
  const projects: GeneratedProject[] = [];
  for (let seed = 0, left = count; left > 0; ) {
    const length = Math.min(PROGRAMS_A_PROJECT, Math.ceil(left / (MUTANTS_A_PROGRAM - 1)));
    const project = await generatedProject(
      Array.from({ length }, () => seed++),
      MUTANTS_A_PROGRAM,
    );
    const mutants = withSomeForAll(project.mutants.slice(0, left));
    projects.push({ ...project, mutants });
    left -= mutants.length;
  }
  const compared = await severalAtOnce(projects, ({ files, mutants, probes }, index) =>
    compare(files, [...mutants, ...probes], { checker, env, keepsLibraries: checker === "mypy" && index % 2 === 1 }),
  );
  const probes = new Set(projects.flatMap((project) => project.probes));
  report({
    "generated mutants": compared.flat().filter(({ change }) => !probes.has(change)),
    probes: compared.flat().filter(({ change }) => probes.has(change)),
  });
}

/** A project stands under several names, so that one run of the command judges a mutant of each copy. */
export async function agreeOnReal(most: number): Promise<void> {
  const compared = await severalAtOnce(Object.entries(REAL_PROJECTS), async ([name, version], index) => {
    const files = sourcesOf(installedPackage(name, version), name);
    const copyOf = (texts: Files, copy: number): Files => {
      const renamed = (text: string) => text.replace(new RegExp(`\\b${name}(?=[./ ])`, "g"), `${name}_${copy}`);
      return Object.fromEntries(Object.entries(texts).map(([file, text]) => [renamed(file), renamed(text)]));
    };
    const mutants = withSomeForAll((await mutantsOf(files)).slice(0, most));
    // Neighbours go to the same copy, so the resident checker skims many of its modules.
    const changes = mutants.map((change, place) => ({
      ...change,
      texts: copyOf(change.texts, Math.floor((place * COPIES) / mutants.length)),
    }));
    const copies = Object.assign({}, ...Array.from({ length: COPIES }, (_, copy) => copyOf(files, copy)));
    return compare(copies, changes, {
      checker: "mypy",
      command: "mypy --strict src",
      env,
      keepsLibraries: index % 2 === 1,
    });
  });
  report(Object.fromEntries(Object.keys(REAL_PROJECTS).map((name, index) => [name, compared[index] ?? []])));
}

/** It says how each went, since a row takes minutes. */
async function severalAtOnce<T>(projects: readonly T[], work: (project: T, index: number) => Promise<Compared[]>) {
  const results: Compared[][] = [];
  const queue = projects.entries();
  const worker = async () => {
    for (const [index, project] of queue) {
      const compared = await work(project, index);
      results[index] = compared;
      const differences = compared.flatMap((one) => differenceIn(one) ?? []);
      console.error(
        [`Project ${index + 1} of ${projects.length}: ${differences.length} differ`, ...differences].join("\n"),
      );
    }
  };
  await Promise.all(Array.from({ length: PROJECTS_AT_ONCE }, worker));
  return results;
}

function sourcesOf(folder: string, name: string): Files {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => /\.pyi?$/.test(file));
  return Object.fromEntries(files.map((file) => [`src/${name}/${file}`, readFileSync(join(folder, file), "utf8")]));
}

function withSomeForAll(changes: readonly Change[]): Change[] {
  return changes.map((change, index) => (index % ALL_ERRORS_EVERY === 0 ? { ...change, errors: "all" } : change));
}

function report(rows: Record<string, readonly Compared[]>): void {
  console.log(
    "| Edits | Compared | Killed | Survived | Broken | Inconclusive | Differ |\n|---|--:|--:|--:|--:|--:|--:|",
  );
  for (const [name, compared] of Object.entries(rows)) {
    const verdicts = compared.map(({ cold }) => verdictOf(cold));
    const counts = ["killed", "survived", "broken"].map((verdict) => verdicts.filter((one) => one === verdict).length);
    const inconclusive = compared.filter(({ resident }) => resident.is === "inconclusive").length;
    const cells = [name, compared.length, ...counts, inconclusive, compared.filter(differenceIn).length];
    console.log(`| ${cells.join(" | ")} |`);
  }
  const all = Object.values(rows).flat();
  const whys = all.flatMap(({ resident }) => ("why" in resident ? resident.why : []));
  for (const why of new Set(whys)) console.log(`${whys.filter((one) => one === why).length} inconclusive: ${why}`);
  if (all.some(differenceIn)) throw new Error("The resident checker differs from the command.");
}
