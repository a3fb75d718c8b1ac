import { expect, test } from "vitest";
import { changesAfter, writeAll } from "../../src/fix/rewrites.ts";
import { makeProject } from "../support/project.ts";

const REWRITES = ["a.py", "b.py"].map((file) => ({ file, before: "old\n", after: "new\n" }));

test("nothing is written if one file has changed since it was read", () => {
  const project = makeProject({ "a.py": "old\n", "b.py": "the user's\n" });
  expect(() => writeAll(project.root, REWRITES)).toThrow(/changed since they were read.*b\.py/s);
  expect([project.read("a.py"), project.read("b.py")]).toEqual(["old\n", "the user's\n"]);
});

test("a write that fails takes the earlier ones back", () => {
  const project = makeProject({ "a.py": "old\n", "b.py": "old\n" });
  // A read-only file would not stop root.
  const unwritable = { ...REWRITES[1], after: undefined };
  expect(() => writeAll(project.root, [REWRITES[0], unwritable])).toThrow(/Cannot write the edits to .*b\.py/);
  expect(project.read("a.py")).toBe("old\n");
});

test("a changed line stays one when it is edited or moved, and a new import does not become one", () => {
  const rewrite = { file: "a.py", before: "a\nb\nc\nd\ne\n", after: "import\na\nB\nc\ne\n" };
  const changes = { files: [{ path: "a.py", changedLines: new Set([2, 3, 4]) }] };
  expect([...changesAfter(changes, [rewrite]).files[0].changedLines]).toEqual([3, 4]);
});
