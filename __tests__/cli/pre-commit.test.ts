import { cpSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { REPOSITORY } from "../../scripts/paths.ts";
import { makeProject, testEnv } from "../support/project.ts";
import { config } from "../support/shop.ts";

const LOOSE = "def price() -> int | None:\n    return 1\n";

test("pre-commit installs the hooks from a clone, and they check and fix the staged files alone", async () => {
  const clone = makeProject();
  for (const path of [".pre-commit-hooks.yaml", "package.json", "dist"]) {
    cpSync(join(REPOSITORY, path), join(clone.root, path), { recursive: true });
  }
  const rev = clone.commit().git("rev-parse", "HEAD").trim();
  // Left to itself, pre-commit downloads Node where the installed one lies in a home folder.
  const hooks = ["typemut", "typemut-fix"].map((id) => ({ id, language_version: "system" }));
  const project = makeProject({
    ...config("ty check src"),
    ".pre-commit-config.yaml": JSON.stringify({ repos: [{ repo: clone.root, rev, hooks }] }),
    "src/old.py": LOOSE,
  }).commit();
  project.write({ "src/new.py": LOOSE, "tests/test_new.py": LOOSE, tool: "#!/usr/bin/env python\n" }).git("add", ".");

  const env = {
    ...testEnv,
    PRE_COMMIT_HOME: makeProject().root,
    npm_config_offline: "true",
    npm_config_audit: "false",
  };
  const run = execa({ cwd: project.root, env, extendEnv: false, reject: false });
  const { exitCode, stdout } = await run`pre-commit run --color never`;
  expect([exitCode, stdout]).toEqual([
    1,
    expect.stringMatching(/^typemut\.+Failed.*src\/new.py:1:16 unused-member.*^typemut fix\.+Failed.*were modified/ms),
  ]);
  expect(["src/new.py", "src/old.py", "tests/test_new.py"].map(project.read)).toEqual([
    LOOSE.replace(" | None", ""),
    LOOSE,
    LOOSE,
  ]);
});
