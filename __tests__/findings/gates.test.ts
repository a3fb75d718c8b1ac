import { join } from "node:path";
import { expect, test } from "vitest";
import { applyGates } from "../../src/findings/gates.ts";
import { resultsSchema } from "../../src/results/model.ts";
import { makeProject } from "../support/project.ts";

function gates(counts: Record<string, number>, settings: object) {
  const mutant = { id: "", file: "a.py", line: 1, operator: "AddOptional", original: "A", mutated: "B", patch: "" };
  const mutants = Object.entries(counts).flatMap(([status, count]) => Array(count).fill({ ...mutant, status }));
  return applyGates(resultsSchema.parse({ version: 1, mutants }), settings);
}

test.each([
  ["no gate passes whatever survives", { survived: 3, pending: 1 }, undefined, true],
  ["a score equal to fail-under passes", { killed: 29, survived: 21 }, 58, true],
  ["a lower score fails", { killed: 3, survived: 1 }, 75.1, false],
  ["errors and unchecked mutants are not scored", { killed: 1, error: 1, unchecked: 1 }, 100, true],
  ["timeouts fail a gate that they could fail as survivors", { killed: 1, timeout: 4 }, 90, false],
  ["timeouts that cannot change the outcome pass", { killed: 9, timeout: 1 }, 90, true],
  ["one pending mutant fails a perfect score", { killed: 9, pending: 1 }, 0, false],
  ["nothing to mutate passes", {}, 100, true],
  ["nothing but timeouts fails", { timeout: 2 }, 50, false],
  ["nothing but unchecked mutants fails", { unchecked: 2 }, 50, false],
])("%s", (_, counts, failUnder, passed) => {
  expect(gates(counts, { failUnder }).passed).toBe(passed);
});

test("a score just under the bar is not rounded up to it", () => {
  const { failures, culprits } = gates({ killed: 1999, survived: 501 }, { failUnder: 80 });
  expect(failures).toEqual([expect.stringContaining("79.96% (1999 of 2500 killed), is below fail-under (80%)")]);
  expect(culprits).toHaveLength(501);
});

test("the baseline gate does not pass while mutants are pending, or with a timeout that it would not accept", () => {
  const baseline = join(makeProject({ "b.json": "[]" }).root, "b.json");
  expect(gates({ killed: 1 }, { baseline }).passed).toBe(true);
  expect(gates({ killed: 1, pending: 1 }, { baseline }).failures).toEqual([expect.stringContaining("pending")]);
  expect(gates({ killed: 1, timeout: 1 }, { baseline }).failures).toEqual([expect.stringContaining("timed out")]);
  const entry = { file: "a.py", operator: "AddOptional", original: "A", mutated: "B", source: "" };
  const accepting = join(makeProject({ "b.json": JSON.stringify([entry]) }).root, "b.json");
  expect(gates({ killed: 1, timeout: 1 }, { baseline: accepting }).passed).toBe(true);
});
