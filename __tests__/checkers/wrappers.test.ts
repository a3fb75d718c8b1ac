import { expect, test } from "vitest";
import { checkerNamed } from "../../src/checkers/index.ts";
import { readOutput } from "../../src/checkers/reading.ts";
import { runShell } from "../../src/system/processes.ts";
import { makeProject, testEnv } from "../support/project.ts";

test.each([
  ["generic", 'python -c "1 / 0"', "crashed"],
  ["generic", 'python -c "assert False"', "failed"],
  ["generic", "exit 3", "failed"],
  ["mypy", "echo out of disk; exit 2", "crashed"],
  ["mypy", "make quiet", "failed"],
])("behind a %s wrapper, %s reads as %s", async (name, command, reading) => {
  const { root } = makeProject({ Makefile: "quiet:\n\t@exit 1\n" });
  const output = await runShell(command, { cwd: root, env: testEnv, signal: new AbortController().signal });
  expect(
    readOutput(output, root, { kind: checkerNamed(name), calls: [], folders: ["."], warningsFail: false }).is,
  ).toBe(reading);
});
