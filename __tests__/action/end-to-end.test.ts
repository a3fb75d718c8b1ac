import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { REPOSITORY } from "../../scripts/paths.ts";
import { startCacheService } from "../support/github/cache-service.ts";
import { workflowRunEvent } from "../support/github/events.ts";
import { git } from "../support/github/repository.ts";
import { loose, makeScenario } from "../support/github-scenario.ts";
import { makeProject } from "../support/project.ts";

const NEEDED = `def find(key: str) -> int | None:\n    return 1 if key else None\n${"\n# filler".repeat(8)}\n`;
const resultsOf = (step) => JSON.parse(readFileSync(step.outputs["results-file"], "utf8"));

test.each(["mypy", "pyright"])(
  "a bare copy of the action reviews a monorepo's pull request with %s",
  async (checker) => {
    const action = makeProject().root;
    for (const part of ["action.yml", "dist"]) cpSync(join(REPOSITORY, part), join(action, part), { recursive: true });
    const scenario = await makeScenario({ "api/src/old.py": NEEDED, "web/page.py": "" });
    scenario.author.git("mv", "api/src/old.py", "api/src/caña.py");
    scenario.push({ "api/src/caña.py": NEEDED + loose("price"), "web/page.py": loose("other") });
    scenario.advanceMain({ "api/src/old.py": "# licence\n".repeat(5) + NEEDED });
    const inputs = { "working-directory": "api", "test-command": `${checker} src`, jobs: 2 };
    const step = await scenario.run({ action, inputs });

    expect(step.commands).toEqual([]);
    expect(step.outputs).toMatchObject({ score: "50", killed: "1", survived: "1", findings: "1" });
    expect(scenario.anchors()).toEqual(["api/src/caña.py:12"]);
    expect(scenario.github.comments[0].body).toContain("```suggestion\ndef price() -> int:\n```");
    expect(scenario.github.checkRuns).toMatchObject([{ head_sha: scenario.pull().head, conclusion: "success" }]);
    expect(git(step.workspace, "status", "--porcelain")).toBe("");
    expect(git(step.workspace, "worktree", "list").split("\n")).toHaveLength(1);
  },
);

test("a fork's shards post nothing and keep their own caches; published together they give the whole score", async () => {
  const scenario = await makeScenario({}, { source: "visitor/shop" });
  const cache = await startCacheService();
  onTestFinished(cache.close);
  scenario.push({ "a.py": NEEDED + loose("price"), "b.py": NEEDED, "c.py": NEEDED });
  const downloads = makeProject();
  for (const part of [1, 2]) {
    const inputs = { mode: "analyze", shard: `${part}/2`, "test-command": "ty check", jobs: 1 };
    const step = await scenario.run({ inputs, env: cache.env });
    expect(Number(step.outputs.killed) + Number(step.outputs.survived)).toBe(2);
    downloads.write({ [`shards/${part}/results.json`]: JSON.stringify(resultsOf(step)) });
  }
  expect(scenario.github.requests).toEqual([]);
  expect(cache.entries.map(({ key }) => /\dof\d/.exec(key)[0])).toEqual(["1of2", "2of2"]);

  for (const results of ["shards", "shards/*/results.json", "shards/1/results.json\nshards/2/results.json"]) {
    const event = workflowRunEvent(scenario.pull());
    const step = await scenario.run({ event, workspace: downloads.root, inputs: { mode: "publish", results } });
    expect(step.outputs).toMatchObject({ score: "75", killed: "3", survived: "1" });
    expect(resultsOf(step).mutants).toHaveLength(4);
  }
  expect(scenario.anchors()).toEqual(["a.py:12"]);
});

test("a failing baseline fails the step and posts nothing", async () => {
  const scenario = await makeScenario();
  scenario.push({ "shop.py": loose("price") });
  const command = `node -e "console.log(':'+':notice::planted'); process.exit(1)"`;
  const step = await scenario.run({ inputs: { "test-command": command, checker: "generic", jobs: 1 } });

  expect(step.exitCode).toBe(1);
  expect(step.commands).toMatchObject([{ name: "error", text: expect.stringContaining("planted") }]);
  expect(scenario.writes()).toEqual([]);
});

test.skipIf(process.platform === "win32")("a cancelled job restores the source and posts nothing", async () => {
  const scenario = await makeScenario();
  const workspace = scenario.github.checkOut(scenario.push({ "shop.py": loose("price") }).merge);
  const inputs = { "test-command": "git diff --quiet || { touch mutated; sleep 100; }", checker: "generic", jobs: 1 };
  let pid = 0;
  const onStart = (started) => {
    pid = started;
  };
  const running = scenario.run({ workspace, inputs, onStart });
  await vi.waitUntil(() => existsSync(join(workspace, "mutated")), { timeout: 60_000 });
  process.kill(pid, "SIGINT");

  expect((await running).exitCode).toBe(1);
  expect(git(workspace, "diff")).toBe("");
  expect(scenario.writes()).toEqual([]);
});

test("the review is posted before the other lines are judged, and a run that dies then repeats nothing", async () => {
  const notes = makeProject();
  const old = "def stock() -> int:\n    return 2\n\n\n";
  const scenario = await makeScenario({ "shop.py": old });
  scenario.push({ "shop.py": old + loose("price") });
  // On the unchanged line, the first run waits until the review is there, and then loses its process.
  const die = `until [ -e ${notes.root}/posted ]; do sleep 0.1; done; kill -KILL $PPID`;
  const command = `if grep -q 'stock() -> int | None' shop.py && mkdir ${notes.root}/once; then ${die}; fi; ty check`;
  const inputs = { "test-command": command, checker: "ty", jobs: 1 };
  const first = scenario.run({ inputs });
  await vi.waitUntil(() => scenario.github.reviews.length > 0, 120_000);
  notes.write({ posted: "" });
  await first;
  expect([scenario.anchors(), scenario.github.checkRuns]).toEqual([["shop.py:5"], []]);

  await scenario.run({ inputs });
  expect([scenario.github.reviews.length, scenario.anchors(), scenario.annotated()]).toEqual([1, ["shop.py:5"], []]);
});
