import { expect, test } from "vitest";
import { resultsSchema } from "../../src/results/model.ts";
import { beginShard, mergeResults, mutantsOfShard } from "../../src/results/shards.ts";

function planOf(size: number) {
  const core = { file: "a.py", line: 1, operator: "AddOptional", original: "", mutated: "", patch: "" };
  const mutants = Array.from({ length: size }, (_, id) => ({ ...core, id: `${id}`, status: "pending" }));
  return resultsSchema.parse({ version: 1, mutants });
}

function judged(index: number, count: number, size = 10) {
  const results = planOf(size);
  beginShard(results, { index, count });
  for (const mutant of mutantsOfShard(results.mutants, { index, count })) mutant.status = "killed";
  return { path: `${index}-of-${count}.json`, results };
}

test.each([0, 2, 10, 101])("shards of %i mutants cover each once, and differ in size by one at most", (size) => {
  const { mutants } = planOf(size);
  const parts = [1, 2, 3].map((index) => mutantsOfShard(mutants, { index, count: 3 }));
  expect(parts.flat().toSorted((a, b) => Number(a.id) - Number(b.id))).toEqual(mutants);
  const sizes = parts.map((part) => part.length);
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
});

test("all shards, in any order, merge into the whole run", () => {
  const { mutants } = mergeResults([judged(3, 3), judged(1, 3), judged(2, 3)]);
  expect(mutants.map(({ id, status }) => [id, status])).toEqual(planOf(10).mutants.map(({ id }) => [id, "killed"]));
});

test.each([
  ["one is missing", [judged(1, 3), judged(3, 3)], /Shard 2\/3 is missing/],
  ["one stands alone", [judged(1, 2)], /Shard 2\/2 is missing/],
  ["one is given twice", [judged(1, 2), judged(1, 2)], /Give each shard once/],
  ["the counts differ", [judged(1, 2), judged(2, 3)], /Use the same N/],
  ["the plans differ", [judged(1, 2), judged(2, 2, 11)], /not shards of one run/],
])("shards do not merge when %s", (_, parts, message) => {
  expect(() => mergeResults(parts)).toThrow(message);
});
