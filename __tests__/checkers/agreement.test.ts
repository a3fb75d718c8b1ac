// A slice of the `agree-*` rows of the benchmark.
import { expect, test } from "vitest";
import { compare, differenceIn, REWORDED, verdictOf } from "../../bench/agreement/compare.ts";
import { generatedProject } from "../../bench/agreement/generated-project.ts";
import { testEnv } from "../support/project.ts";

test.each([
  ["mypy", 24, 2],
  ["pyright", 8, 1],
  ["ty", 24, 3],
])(
  "the resident %s agrees with its cold command on %i generated programs",
  async (checker, programs, mutantsEach) => {
    const seeds = Array.from({ length: programs }, (_, seed) => seed);
    const { files, mutants, probes } = await generatedProject(seeds);
    // Each further change of a program costs a run of the command.
    const sample = seeds.flatMap((seed) => {
      const own = mutants.filter(({ label }) => label.startsWith(`src/p${seed}/`));
      return [...own, ...own].slice(seed % own.length).slice(0, mutantsEach);
    });
    const compared = await compare(files, [...sample, ...probes], { checker, env: testEnv });
    expect(compared.flatMap((one) => differenceIn(one) ?? [])).toEqual([]);
    expect(compared.filter(({ resident }) => resident.is === "inconclusive" && resident.why !== REWORDED)).toEqual([]);
    expect(compared.map(({ cold }) => verdictOf(cold))).toEqual(expect.arrayContaining(["killed", "survived"]));
  },
  240_000,
);
