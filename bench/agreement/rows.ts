// The `agree-*` rows: each resident checker against its cold command, on the planner's own mutants.
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { REPOSITORY, VENV_BIN } from "../../scripts/paths.ts";
import { installedPackage } from "../projects.ts";
import { type Change, type Compared, compare, differenceIn, type Files, mutantsOf, verdictOf } from "./compare.ts";
import { generatedProject } from "./generated-project.ts";

/** Small, well typed, and with no dependencies. */
const REAL_PROJECTS = {
  bidict: "0.23.1",
  h11: "0.16.0",
  itsdangerous: "2.2.0",
  pathspec: "1.1.1",
  pluggy: "1.7.0",
  tenacity: "9.1.2",
  tomlkit: "0.13.3",
};
/** Enough to make the command's start cheap, and few enough to keep the resident checker's forks cheap. */
const PROGRAMS_A_PROJECT = 100;
const COPIES = 16;
/** Of so many mutants, one is asked for all of its errors. */
const ALL_ERRORS_EVERY = 5;

const env = {
  ...process.env,
  PATH: [join(REPOSITORY, "node_modules", ".bin"), VENV_BIN, process.env.PATH].join(delimiter),
};

/** `checker` is any that has a resident. */
export async function agreeOnGenerated(checker: string, count: number): Promise<void> {
  const mutants: Compared[] = [];
  const probes: Compared[] = [];
  for (let first = 0; mutants.length < count; first += PROGRAMS_A_PROJECT) {
    const left = count - mutants.length;
    const seeds = Array.from(
      { length: Math.min(PROGRAMS_A_PROJECT, Math.ceil(left / 5)) },
      (_, index) => first + index,
    );
    const project = await generatedProject(seeds);
    // A program has about 14. Taking fewer gives more programs, and fewer runs of the command.
    const sample = evenly(project.mutants, Math.min(left, seeds.length * 10));
    const compared = await compare(project.files, [...withSomeForAll(sample), ...project.probes], { checker, env });
    for (const one of compared) (project.probes.includes(one.change) ? probes : mutants).push(one);
    console.error(`${mutants.length} of ${count}: ${[...mutants, ...probes].filter(differenceIn).length} differ`);
  }
  report({ "generated mutants": mutants, probes });
}

/** A project stands under several names, so that one run of the command judges a mutant of each copy. */
export async function agreeOnReal(most: number): Promise<void> {
  const rows: Record<string, Compared[]> = {};
  for (const [name, version] of Object.entries(REAL_PROJECTS)) {
    const files = sourcesOf(installedPackage(name, version), name);
    const copyOf = (texts: Files, copy: number): Files => {
      const renamed = (text: string) => text.replace(new RegExp(`\\b${name}\\b(?=[./ ])`, "g"), `${name}_${copy}`);
      return Object.fromEntries(Object.entries(texts).map(([file, text]) => [renamed(file), renamed(text)]));
    };
    const sample = withSomeForAll(evenly(await mutantsOf(files), most));
    // Neighbours go to the same copy, which spares the resident checker some preparation.
    const changes = sample.map((change, index) => ({
      ...change,
      texts: copyOf(change.texts, Math.floor((index * COPIES) / sample.length)),
    }));
    const copies = Object.assign({}, ...Array.from({ length: COPIES }, (_, copy) => copyOf(files, copy)));
    const compared = await compare(copies, changes, { checker: "mypy", command: "mypy --strict src", env });
    rows[`${name} ${version}`] = compared;
    console.error(`${name}: ${compared.filter(differenceIn).length} differ`);
  }
  report(rows);
}

function sourcesOf(folder: string, name: string): Files {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => /\.pyi?$/.test(file));
  return Object.fromEntries(files.map((file) => [`src/${name}/${file}`, readFileSync(join(folder, file), "utf8")]));
}

function evenly<T>(items: readonly T[], count: number): T[] {
  const placeOf = (index: number) => Math.floor((index * Math.min(count, items.length)) / items.length);
  return items.filter((_, index) => placeOf(index) !== placeOf(index - 1));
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
  const differences = all.flatMap((one) => differenceIn(one) ?? []);
  if (differences.length > 0) throw new Error(differences.join("\n"));
}
