import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { updateBaseline } from "../../src/findings/baseline.ts";
import { readEntries, writeEntries } from "../../src/findings/baseline-file.ts";
import { applyGates } from "../../src/findings/gates.ts";
import { resultsSchema } from "../../src/results/model.ts";
import { coreOnly, judged } from "../support/judged.ts";
import { makeProject, testEnv } from "../support/project.ts";

const LINE = "def find() -> int | None:";
const FIND = `${LINE}\n    return 1\n`;
const ENTRY = { file: "src/shop.py", operator: "RemoveOptional", original: "int | None", mutated: "int", source: LINE };

async function withBaseline(source, surviving: string[], entries: object[]) {
  const run = await judged(source, surviving, { baseline: "accepted.json" });
  run.project.write({ "accepted.json": JSON.stringify(entries) });
  const updated = (results = run.results) => {
    updateBaseline(results, run.settings);
    return JSON.parse(run.project.read("accepted.json"));
  };
  return { ...run, updated };
}

test("the file has the bytes that Python's sorted and json.dumps give", () => {
  const project = makeProject();
  const path = join(project.root, "accepted.json");
  const sources = ["\u{1F600}", "\uFF01", "é", "z", "Z", 'a\t"\\\x7f\x01', "a"];
  const entries = sources.map((source) => ({ source, ...ENTRY, original: source }));
  writeEntries(path, entries);
  const script =
    "import json, sys; keys = 'file operator original mutated source'.split();" +
    "rows = sorted([e[k] for k in keys] for e in json.load(sys.stdin.buffer));" +
    "print(json.dumps([dict(zip(keys, row)) for row in rows], indent=2))";
  const python = execFileSync("python", ["-c", script], { env: testEnv, input: JSON.stringify(entries) });
  expect(project.read("accepted.json")).toBe(python.toString().replaceAll("\r\n", "\n"));
});

test("an accepted survivor fails no gate and gets no finding, wherever its line has moved", async () => {
  const { results, settings, findings } = await withBaseline(`\n\n${FIND}`, ["int"], [ENTRY]);
  expect(applyGates(results, settings).passed).toBe(true);
  expect(findings()).toEqual([]);
});

test("an entry excuses one survivor: the one on the unchanged line", async () => {
  const source = `${FIND}class A:\n    ${LINE}\n        return 1\n`;
  const { results, settings } = await withBaseline(source, ["int"], [ENTRY]);
  for (const mutant of results.mutants) mutant.onChangedLine = mutant.line === 1;
  expect(applyGates(results, settings)).toMatchObject({ passed: false, culprits: [{ line: 1 }] });
});

test("a full run adds survivors, and drops entries that are killed, rewritten or deleted", async () => {
  const stale = [ENTRY, { ...ENTRY, source: "def old() -> int | None:" }, { ...ENTRY, file: "src/gone.py" }];
  const { updated } = await withBaseline(`${FIND}x: str | None = g()\n`, ["str"], stale);
  expect(updated()).toEqual([{ ...ENTRY, original: "str | None", mutated: "str", source: "x: str | None = g()" }]);
});

test("an entry that only typemut makes a mutant for is kept", async () => {
  const theirs = { ...ENTRY, operator: "WidenType", mutated: "object" };
  expect((await withBaseline(FIND, [], [theirs])).updated()).toEqual([theirs]);
});

test.each(["pending", "timeout", "error", "unchecked"])("an entry whose mutant is %s is kept", async (status) => {
  const { results, updated } = await withBaseline(FIND, [], [ENTRY]);
  for (const mutant of results.mutants) mutant.status = status;
  expect(updated()).toEqual([ENTRY]);
});

test("a run on changed files prunes only in those files", async () => {
  const elsewhere = { ...ENTRY, file: "src/other.py" };
  const { results, updated } = await withBaseline(FIND, [], [ENTRY, elsewhere]);
  results.plan.scope = "changed-files";
  expect(updated()).toEqual([elsewhere]);
});

test("a run on changed lines keeps the entry of an equal line that it did not try", async () => {
  const { results, updated } = await withBaseline(`${FIND}class A:\n    ${LINE}\n        return 1\n`, [], [ENTRY]);
  results.plan.scope = "changed-lines";
  results.mutants = results.mutants.filter(({ line }) => line === 1);
  expect(updated()).toEqual([ENTRY]);
});

test("results with only the documented fields give the same entry", async () => {
  const { results, updated } = await withBaseline(FIND, ["int"], []);
  expect(updated(resultsSchema.parse(coreOnly(results)))).toEqual([ENTRY]);
});

test("a file with a BOM and CRLF reads like a clean one", () => {
  const { root } = makeProject({ "b.json": `\uFEFF${JSON.stringify([ENTRY], undefined, 2).replaceAll("\n", "\r\n")}` });
  expect(readEntries(join(root, "b.json"))).toEqual([ENTRY]);
});

test.each([
  ["<<<<<<< HEAD\n[]", /accepted\.json is not valid JSON/],
  ["{}", /must hold a JSON array/],
  [JSON.stringify([ENTRY, { ...ENTRY, line: "3" }]), /Item 2 .* exactly the keys/],
  [JSON.stringify([{ ...ENTRY, source: 3 }]), /Item 1 .* each a string/],
])("a broken file is named and never overwritten: %s", async (content, message) => {
  const { project, results, settings } = await judged(FIND, ["int"], { baseline: "accepted.json" });
  project.write({ "accepted.json": content });
  expect(() => updateBaseline(results, settings)).toThrow(message);
  expect(project.read("accepted.json")).toBe(content);
});

test("a missing file is an error unless it is being made", async () => {
  const { results, settings } = await judged(FIND, ["int"], { baseline: "ci/accepted.json" });
  expect(() => applyGates(results, settings)).toThrow(/no baseline file .* --update-baseline/);
  expect(updateBaseline(results, settings)).toEqual({ accepted: 1, added: 1, removed: 0 });
});
