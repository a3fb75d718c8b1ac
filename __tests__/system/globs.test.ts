import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { pathsMatching } from "../../src/system/globs.ts";
import { makeProject } from "../support/project.ts";

test.skipIf(process.platform === "win32").each([
  ["shard-*/*.json", ["shard-1/a.json"]],
  ["**/*.json", ["[x].json", "shard-1/a.json", "shard-2/.typemut/b.json"]],
  ["shard-[!1]/**/*.json", ["shard-2/.typemut/b.json"]],
  ["[x].json", ["[x].json"]],
  ["shard-link/*.json", []],
  ["missing.json", []],
])("%s names %j, and leads through no link", (pattern, expected) => {
  const { root } = makeProject({ "shard-1/a.json": "", "shard-2/.typemut/b.json": "", "[x].json": "" });
  symlinkSync("shard-1", join(root, "shard-link"));
  expect(
    pathsMatching(root, pattern)
      .map((path) => relative(root, path))
      .sort(),
  ).toEqual(expected);
});
