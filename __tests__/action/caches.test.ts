import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startCacheService } from "../support/github/cache-service.ts";
import { makeScenario, said } from "../support/github-scenario.ts";
import { makeProject } from "../support/project.ts";

const NEEDED = "def find(key: str) -> int | None:\n    return 1 if key else None\n";

const reused = (step) =>
  JSON.parse(readFileSync(step.outputs["results-file"], "utf8")).mutants.map(({ judgedBy }) => judgedBy === "reuse");

async function cachedScenario(inputs) {
  const scenario = await makeScenario();
  const cache = await startCacheService();
  onTestFinished(cache.close);
  scenario.push({ "shop.py": NEEDED });
  return {
    scenario,
    cache,
    kinds: () => cache.entries.map(({ key }) => key.split("-")[1]),
    run: (more = {}, workspace?) =>
      scenario.run({ workspace, inputs: { jobs: 1, ...inputs, ...more }, env: cache.env }),
  };
}

/**
 * ty stands in for mypy, behind a script that keeps mypy's cache folder and notes whether each step found it. Only
 * with a file named `resident` does the real mypy start, to be kept alive.
 */
async function scriptedScenario(script = "", inputs = {}) {
  const notes = makeProject({ starts: "" });
  notes.write({
    mypy: `#!/bin/sh
case "$*" in *--command=*) [ -e resident ] && exec mypy "$@"; exit 1;; --version) exit;; esac
[ -e begun ] || { [ -e .mypy_cache/entry ] && echo warm || echo cold; } >> ${notes.root}/starts
touch begun
${script}
mkdir -p .mypy_cache && touch .mypy_cache/entry
ty check shop.py > /dev/null || { echo "shop.py:1: error: Objection  [misc]"; exit 1; }
`,
  });
  chmodSync(join(notes.root, "mypy"), 0o755);
  const cached = await cachedScenario({ "test-command": `${notes.root}/mypy .`, ...inputs });
  return { ...cached, starts: () => notes.read("starts").trim().split("\n") };
}

test("kills and mypy's cache reach the next push; a corrupt or read-only Actions cache is no error", async () => {
  const { scenario, cache, kinds, run } = await cachedScenario({ "test-command": "mypy ." });
  expect(reused(await run())).toEqual([false]);
  scenario.push({ "notes.txt": "x\n" });
  const second = await run();
  expect([reused(second), second.log.match(/Cache restored/g).length]).toEqual([[true], 2]);
  expect(kinds(), "nothing is uploaded again").toEqual(["kills", "mypy"]);

  for (const entry of cache.entries) entry.archive = Buffer.from("not an archive");
  cache.readOnly = true;
  const step = await run();
  expect([step.exitCode, said(step, "error"), reused(step)]).toEqual([0, [], [false]]);
});

test("mypy's cache is uploaded anew when the packages change, and is not used with a plugin", async () => {
  const { scenario, kinds, run, starts } = await scriptedScenario();
  await run();
  scenario.push({ "uv.lock": "version = 1\n" });
  await run();
  expect(kinds()).toEqual(["kills", "mypy", "kills", "mypy"]);
  scenario.push({ "mypy.ini": "[mypy]\nplugins = schema.py\n" });
  await run();
  expect(starts()).toEqual(["cold", "warm", "cold"]);
});

test("a restored cache that fails the baseline is dropped and replaced, whatever that baseline left behind", async () => {
  const crashWhenRestored = "[ -e .mypy_cache/entry ] && [ ! -e fresh ] && exit 2; touch fresh";
  const { kinds, run } = await scriptedScenario(crashWhenRestored, { jobs: 2 });
  await run();
  const step = await run();
  expect([step.exitCode, step.outputs.killed]).toEqual([0, "1"]);
  expect(step.log).toContain("runs again without it");
  expect(kinds()).toEqual(["kills", "mypy", "mypy"]);
});

test("an error that a restored cache hides is found by the resident mypy, and fails the baseline", async () => {
  const objectWhenCold = '[ -e bad.py ] && [ ! -e .mypy_cache ] && echo "bad.py:1: error: Hidden  [misc]" && exit 1';
  const { scenario, run } = await scriptedScenario(objectWhenCold);
  await run();
  scenario.push({ "bad.py": "x: int = ''\n", resident: "" });
  expect(said(await run(), "error")).toEqual([expect.stringMatching(/baseline failed.*Hidden/s)]);
});

test("a cache folder that the workflow brought is neither removed nor uploaded", async () => {
  const { scenario, kinds, run } = await scriptedScenario();
  const workspace = scenario.github.checkOut(scenario.push({ ".mypy_cache/theirs": "x\n" }).merge);
  await run({}, workspace);
  expect([kinds(), existsSync(join(workspace, ".mypy_cache/theirs"))]).toEqual([["kills"], true]);
});

test("a very large cache is not uploaded", async () => {
  const { kinds, run } = await scriptedScenario(
    "mkdir -p .mypy_cache; dd if=/dev/null of=.mypy_cache/large bs=1000000 seek=201 2>&-",
  );
  expect((await run()).log).toContain("over 200 MB");
  expect(kinds()).toEqual(["kills"]);
});
