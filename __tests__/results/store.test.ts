import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_RESULTS_BYTES, readResults, writeResults } from "../../src/results/store.ts";
import { stateFolderOf } from "../../src/sandbox/state-folder.ts";
import { makeProject } from "../support/project.ts";

const mutant = {
  id: "1",
  file: "src/a.py",
  line: 3,
  operator: "RemoveOptional",
  original: "int | None",
  mutated: "int",
  patch: "",
  status: "survived",
};

function stored(content: unknown) {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  return join(makeProject({ "results.json": text }).root, "results.json");
}

test("a file with only the documented fields opens, and is the same after a save", () => {
  const path = stored({ version: 1, mutants: [mutant] });
  const results = readResults(path);
  expect(results.mutants).toMatchObject([mutant]);
  writeResults(path, results);
  expect(readResults(path)).toEqual(results);
});

test.each([
  [{ version: 2, mutants: [] }, /format version 2. Upgrade/],
  [{ version: 1 }, /not a valid results file \(mutants/],
  [{ version: 1, mutants: [{ ...mutant, status: "alive" }] }, /mutants\[0\].status/],
  [{ version: 1, mutants: [{ ...mutant, file: "../a.py" }] }, /inside the project/],
  [{ version: 1, mutants: [{ ...mutant, file: "/etc/a.py" }] }, /inside the project/],
  ['{"version": 1, "mut', /not a valid results file/],
])("%j is refused with the place of the fault", (content, message) => {
  expect(() => readResults(stored(content))).toThrow(message);
});

test("a file past the size limit is refused unread", () => {
  const path = stored("");
  truncateSync(path, MAX_RESULTS_BYTES + 1);
  expect(() => readResults(path)).toThrow(/over the limit of 256 MiB/);
});

test("the state folder leaves the tree clean", () => {
  const project = makeProject({ "a.py": "" }).commit();
  writeResults(join(stateFolderOf(project), "results.json"), readResults(stored({ version: 1, mutants: [] })));
  expect(project.git("status", "--porcelain")).toBe("");
});
