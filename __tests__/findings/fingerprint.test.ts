import { expect, test } from "vitest";
import { fingerprintOf as fingerprintIn, keysIn, standingsIn } from "../../src/findings/fingerprint.ts";
import { judged } from "../support/judged.ts";

const FIND = "def find(key: str) -> int | None:\n    return 1\n";

async function fingerprintOf(source: string, surviving = ["int"]) {
  const { results, findings } = await judged(source, surviving);
  return fingerprintIn(findings(), results);
}

const sameFinding = (one, other) => keysIn(one).some((key) => keysIn(other).includes(key));

test("a finding stays the same when its line moves, is reformatted or gains a survivor", async () => {
  const first = await fingerprintOf(FIND);
  const later = "import os\n\ndef find(\n    keys: list[str],\n) -> int|None:\n    return 1\n";
  expect(sameFinding(first, await fingerprintOf(later))).toBe(true);
  const grown = await fingerprintOf(FIND.replace("str", "list[str]"), ["int", "Sequence[str]"]);
  expect(sameFinding(first, grown)).toBe(true);
});

test("the same annotation on another function is another finding", async () => {
  expect(sameFinding(await fingerprintOf(FIND), await fingerprintOf(FIND.replace("find", "seek")))).toBe(false);
});

test.each([
  ["survived", "withdrawn"],
  ["killed", "fixed"],
  ["pending", "unjudged"],
  ["timeout", "unjudged"],
  ["error", "unjudged"],
  ["unchecked", "unjudged"],
])("a finding whose mutant is now %s, and no finding, is %s", async (status, standing) => {
  const { results } = await judged(FIND, []);
  for (const mutant of results.mutants) mutant.status = status;
  expect(standingsIn(results)(await fingerprintOf(FIND))).toBe(standing);
});

test("a finding that still stands is open, as is a survivor that the rules have not yet looked at", async () => {
  const { results } = await judged(FIND, ["int"]);
  expect(standingsIn(results)(await fingerprintOf(FIND))).toBe("open");
  expect(standingsIn({ ...results, findings: [], unfinished: ["1/1"] })(await fingerprintOf(FIND))).toBe("open");
});

test("a finding is fixed once its annotation is narrowed, even if an equal line remains", async () => {
  const twin = "class B:\n    def find(key: str) -> int | None:\n        return None\n";
  const earlier = await fingerprintOf(FIND + twin);
  const { results } = await judged(FIND.replace(" | None", "") + twin, []);
  expect(standingsIn(results)(earlier)).toBe("fixed");
});

test("a finding is not fixed by leaving its operator, line or file out of the run", async () => {
  const earlier = await fingerprintOf(FIND);
  const { results } = await judged(FIND, [], { operators: ["AddOptional", "WidenType"] });
  expect(standingsIn(results)(earlier)).toBe("unjudged");
  expect(standingsIn({ ...results, files: {}, mutants: [] })(earlier)).toBe("unjudged");
});

test("a finding is not fixed by a skip comment", async () => {
  const { results } = await judged(`${FIND.replace("None:", "None:  # pragma: no mutate")}x: int = 1\n`, []);
  expect(standingsIn(results)(await fingerprintOf(FIND))).toBe("unjudged");
});

test("a finding in a file with a skipped region is not called fixed", async () => {
  const { results } = await judged("x: int = 1\n", []);
  results.skipped.push({ file: "src/shop.py", line: 2, reason: "syntax error" });
  expect(standingsIn(results)(await fingerprintOf(FIND))).toBe("unjudged");
});

test("a fingerprint of an unknown form matches nothing and is never fixed", async () => {
  expect(sameFinding("2.new", "2.new")).toBe(false);
  expect(standingsIn((await judged(FIND, [])).results)("2.new")).toBe("unjudged");
});

test("fingerprints of format 1 keep their value, because posted comments hold them", async () => {
  expect(await fingerprintOf(FIND)).toMatchInlineSnapshot(`"1.516f251296c7.11f0088dcc6c.1.dc5c6cf2e3f4"`);
});
