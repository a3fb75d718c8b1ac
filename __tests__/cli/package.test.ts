import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { REPOSITORY } from "../../scripts/paths.ts";
import { makeProject, testEnv } from "../support/project.ts";

test("the packed tarball installs with no dependency or build, and its command runs", async () => {
  const project = makeProject({ "package.json": "{}", "src/a.py": "def one() -> int:\n    return 1\n\n\none() + 1\n" });
  const run = execa({ cwd: project.root, env: testEnv, extendEnv: false });
  const offline = ["--offline", "--no-audit", "--no-fund", "--no-update-notifier", "--silent"];
  const { stdout: tarball } = await run`npm pack ${REPOSITORY} ${offline}`;
  await run`npm install ./${tarball} ${offline}`;

  const { stdout } = await run`${join(project.root, "node_modules", ".bin", "typemut-action")} run`;
  expect(stdout).toContain("1 killed, 0 survived");
});
