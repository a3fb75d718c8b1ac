import { expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { SHOP, SHOP_VERDICTS, verdicts } from "../support/shop.ts";

const FILES = { "ty.toml": "", "src/shop.py": SHOP, "scripts/check": "#!/bin/sh\nty check src\n" };
const UNCHECKED = { "docs/conf.py": "x: int = ''\n" };

test.each([
  ["passes keeps it", {}, [], "ty check"],
  ["fails gets its own check", UNCHECKED, [], "ty check src"],
  ["has allowed errors keeps it", UNCHECKED, ["--allow-baseline-errors"], "ty check"],
])("a project on which the default command %s", async (_, files, flags, command) => {
  const project = makeProject({ ...FILES, ...files }).commit();
  const { all } = await project.cli(["run", "src/shop.py", ...flags]);
  expect([project.results().checker.command, verdicts(project)], all).toEqual([command, SHOP_VERDICTS]);
});
