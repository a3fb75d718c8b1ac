import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test, vi } from "vitest";
import { makeProject, testEnv } from "../support/project.ts";
import { isRunning, SHOP, shop } from "../support/shop.ts";

/** A plain call of a mypy that notes its process, and then takes as long as a large project's. */
function slowMypyShop(files = {}) {
  const notes = makeProject({ started: "" });
  const mypy = `#!/bin/sh\necho $$ >> ${notes.root}/started\nexec sleep 300\n`;
  const project = shop("bin/mypy src", "", { "bin/mypy": mypy, ...files });
  chmodSync(join(project.root, "bin/mypy"), 0o755);
  return { project: project.commit(), started: () => notes.read("started").split("\n").filter(Boolean) };
}

const manyFiles = (count: number, text: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`src/m${index}.py`, text]));

test("the resident mypy starts during planning, and a signal there ends it too", async () => {
  const { project, started } = slowMypyShop(manyFiles(500, SHOP.repeat(200)));
  const run = project.cli(["run"]);
  const mypy = await vi.waitUntil(() => started()[0], { timeout: 60_000, interval: 20 });
  run.kill("SIGTERM");
  expect(await run).toMatchObject({ exitCode: 143, all: expect.not.stringContaining("Planned") });
  await vi.waitUntil(() => !isRunning(mypy), 60_000);
});

test("a run that is refused after planning leaves no mypy behind", async () => {
  const { project, started } = slowMypyShop(manyFiles(5, SHOP.repeat(20)));
  const { exitCode, all } = await project.write({ "stray.txt": "" }).cli(["run", "--jobs", "2"]);
  expect([exitCode, all]).toEqual([2, expect.stringContaining("uncommitted")]);
  expect(started().map(isRunning)).toEqual([false]);
});

test("no mypy starts for a plan without mutants, or for init", async () => {
  const { project, started } = slowMypyShop(manyFiles(5, "x = 1\n".repeat(500)));
  expect((await project.cli(["init"])).exitCode).toBe(0);
  expect((await project.write({ "src/shop.py": "x = 1\n" }).cli(["run"])).exitCode).toBe(0);
  expect(started()).toEqual([]);
});

test("the resident mypy builds while the default command is on trial", async () => {
  const { project, started } = slowMypyShop({
    "scripts/check": "#!/bin/sh\nmypy --strict src\n",
    "typemut.toml": "[typemut]\n",
  });
  const run = project.cli(["run"], { PATH: [join(project.root, "bin"), testEnv.PATH].join(delimiter) });
  await vi.waitUntil(() => started().length === 2, { timeout: 60_000, interval: 20 });
  run.kill("SIGTERM");
  expect((await run).all).not.toContain("Type checker:");
  expect(started().map(isRunning)).toEqual([false, false]);
});
