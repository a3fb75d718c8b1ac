// A slice of the `agree-*` rows of the benchmark.
import { expect, test } from "vitest";
import { compare, differenceIn, REWORDED, verdictOf } from "../../bench/agreement/compare.ts";
import { generatedProject } from "../../bench/agreement/generated-project.ts";
import { testEnv } from "../support/project.ts";

test.each([
  ["mypy", 24, 2],
  ["pyright", 8, 1],
  ["ty", 24, 3],
  ["pyrefly", 12, 2],
])(
  "the resident %s agrees with its cold command on %i generated programs",
  async (checker, programs, mutantsEach) => {
    const seeds = Array.from({ length: programs }, (_, seed) => seed);
    const { files, mutants, probes } = await generatedProject(seeds, mutantsEach);
    const setup = { checker, env: testEnv, keepsLibraries: checker === "mypy" };
    const compared = await compare(files, [...mutants, ...probes], setup);
    expect(compared.flatMap((one) => differenceIn(one) ?? [])).toEqual([]);
    expect(compared.filter(({ resident }) => resident.is === "inconclusive" && resident.why !== REWORDED)).toEqual([]);
    expect(compared.map(({ cold }) => verdictOf(cold))).toEqual(expect.arrayContaining(["killed", "survived"]));
  },
  240_000,
);
