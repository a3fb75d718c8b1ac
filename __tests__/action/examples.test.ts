import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { REPOSITORY } from "../../scripts/paths.ts";

const read = (...path) => parse(readFileSync(join(REPOSITORY, ...path), "utf8"));

// actionlint checks the inputs of `uses: ./` only.
test.each(readdirSync(join(REPOSITORY, "examples")))("%s uses only inputs that action.yml has", (name) => {
  const steps = Object.values(read("examples", name).jobs).flatMap((job) => job.steps);
  const used = steps.filter(({ uses }) => uses?.includes("typemut-action")).flatMap((step) => Object.keys(step.with));
  expect(used).not.toEqual([]);
  expect(Object.keys(read("action.yml").inputs)).toEqual(expect.arrayContaining(used));
});

test.each(readdirSync(join(REPOSITORY, "examples")))("%s has no job with our check run's name", (name) => {
  expect(Object.keys(read("examples", name).jobs)).not.toContain("typemut");
});

test("the description is short enough for the Marketplace", () => {
  expect(read("action.yml").description.length).toBeLessThan(125);
});
