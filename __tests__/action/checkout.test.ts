import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { branchEvent, pullRequestEvent } from "../support/github/events.ts";
import { FULL_NAME, git } from "../support/github/repository.ts";
import { loose, makeScenario, said } from "../support/github-scenario.ts";
import { makeProject } from "../support/project.ts";

// These tests are about what is planned, so the checker is one that passes at once.
const inputs = { mode: "analyze", "test-command": "exit 0", checker: "generic", jobs: 1 };
const OLD = `${loose("old")}${"\n# filler".repeat(8)}\n`;

function planned(step) {
  expect(said(step, "error")).toEqual([]);
  const { mutants } = JSON.parse(readFileSync(step.outputs["results-file"], "utf8"));
  return mutants.map(({ file, line, onChangedLine }) => `${file}:${line}${onChangedLine ? " changed" : ""}`);
}

const isShallow = (workspace) => git(workspace, "rev-parse", "--is-shallow-repository") === "true";

/** The pull request adds line 12, in two commits; the base then gains five lines above it, and a file. */
async function drifted() {
  const scenario = await makeScenario({ "shop.py": OLD });
  scenario.push({ "shop.py": OLD + loose("fresh") });
  scenario.push({ "notes.txt": "x\n" });
  scenario.advanceMain({ "shop.py": "# licence\n".repeat(5) + OLD, "theirs.py": loose("theirs") });
  return scenario;
}
const IN_HEAD_NUMBERS = ["shop.py:1", "shop.py:12 changed"];

test.each([
  ["the test merge at depth 1", "merge", 1],
  ["the test merge with all history", "merge", 0],
  ["the head at depth 1", "head", 1],
  ["the head with all history", "head", 0],
])("a checkout of %s gives the pull request's own changes in the head's numbers", async (_, commit, depth) => {
  const scenario = await drifted();
  const workspace = scenario.github.checkOut(scenario.pull()[commit], depth);
  expect(planned(await scenario.run({ workspace, inputs }))).toEqual(IN_HEAD_NUMBERS);
  expect(isShallow(workspace)).toBe(depth === 1);
  expect(git(workspace, "status", "--porcelain")).toBe("");
});

test("a sparse checkout without blobs gets them with the token, which the command never sees", async () => {
  const { github, pull, run } = await drifted();
  github.repository.git("config", "uploadpack.allowFilter", "true");
  github.repository.git("config", "uploadpack.allowAnySHA1InWant", "true");
  const workspace = github.repository.emptyWorkspace();
  for (const args of [
    ["init"],
    ["remote", "add", "origin", pathToFileURL(github.repository.path).href],
    ["sparse-checkout", "set", "--no-cone", "/shop.py"],
    ["fetch", "--filter=blob:none", "--depth=1", "origin", pull().merge],
    ["checkout", "--detach", pull().merge],
    ["remote", "set-url", "origin", `${github.url}/${FULL_NAME}`],
  ]) {
    git(workspace, ...args);
  }
  const step = await run({
    workspace,
    inputs: { ...inputs, jobs: 2, "test-command": "! env | grep -i authorization" },
  });
  expect(planned(step)).toEqual(IN_HEAD_NUMBERS);
});

test("a job without git, or with files from before there was one, is told what to install", async () => {
  const { run } = await drifted();
  const { root: workspace } = makeProject({ "shop.py": OLD });
  for (const env of [{ PATH: workspace }, {}]) {
    expect(said(await run({ workspace, inputs, env }), "error")).toEqual([expect.stringContaining("Install git 2.30")]);
  }
});

test("scope: all reports a file that only the base has shifted in the head's numbers too", async () => {
  const scenario = await makeScenario({ "lib.py": OLD });
  scenario.push({ "shop.py": loose("fresh") });
  scenario.advanceMain({ "lib.py": `# licence\n${OLD}` });
  const step = await scenario.run({ inputs: { ...inputs, scope: "all" } });
  expect(planned(step).sort()).toEqual(["lib.py:1", "shop.py:1 changed"]);
});

test("a full clone that lacks the base fetches it and stays full", async () => {
  const scenario = await makeScenario({ "shop.py": OLD });
  const workspace = scenario.github.checkOut(scenario.push({ "shop.py": OLD + loose("fresh") }).head, 0);
  git(workspace, "update-ref", "-d", "refs/remotes/origin/main");
  scenario.advanceMain({ "theirs.py": loose("theirs") });
  expect(planned(await scenario.run({ workspace, inputs }))).toEqual(IN_HEAD_NUMBERS);
  expect(isShallow(workspace)).toBe(false);
});

test("without the compare endpoint, the merge base comes from git", async () => {
  const scenario = await drifted();
  scenario.github.faults.push({ on: /compare/, status: 404 });
  const workspace = scenario.github.checkOut(scenario.pull().head);
  expect(planned(await scenario.run({ workspace, inputs }))).toEqual(IN_HEAD_NUMBERS);
});

test("a commit and an edit by earlier steps do not count as the pull request's", async () => {
  const scenario = await drifted();
  const workspace = scenario.github.checkOut(scenario.pull().merge);
  writeFileSync(join(workspace, "theirs.py"), loose("generated"));
  git(workspace, "commit", "--quiet", "--all", "--message", "generate");
  writeFileSync(join(workspace, "shop.py"), `# stamp\n${readFileSync(join(workspace, "shop.py"))}`);
  expect(planned(await scenario.run({ workspace, inputs }))).toEqual(IN_HEAD_NUMBERS);
});

test("with no checkout the action makes one, leaves no token in it, and renews it for a later job", async () => {
  const scenario = await drifted();
  const workspace = scenario.github.repository.emptyWorkspace();
  expect(planned(await scenario.run({ workspace, inputs }))).toEqual(IN_HEAD_NUMBERS);
  expect(git(workspace, "rev-parse", "HEAD")).toBe(scenario.pull().merge);
  expect(git(workspace, "config", "--list", "--local")).not.toMatch(/header|token/i);

  scenario.push({ "tax.py": loose("tax") });
  expect(planned(await scenario.run({ workspace, inputs }))).toContain("tax.py:1 changed");
});

test("a checkout that is a push ahead is judged on the event's own lines", async () => {
  const scenario = await drifted();
  const event = pullRequestEvent(scenario.pull());
  scenario.push({ "notes.txt": "y\n" });
  const workspace = scenario.github.checkOut(scenario.push({ "shop.py": OLD + loose("fresh", "later") }).head);
  expect(planned(await scenario.run({ event, workspace, inputs }))).toEqual(IN_HEAD_NUMBERS);
});

test("a fetch that GitHub refuses says what to grant", async () => {
  const step = await (await drifted()).run({ inputs: { ...inputs, "github-token": "expired" } });
  expect(step.exitCode).toBe(1);
  expect(said(step, "error")).toEqual([expect.stringMatching(/^Cannot fetch .*contents: read/s)]);
});

test("a checkout of the base branch is refused", async () => {
  const scenario = await drifted();
  const step = await scenario.run({ workspace: scenario.github.checkOut(scenario.pull().base), inputs });
  expect(said(step, "error")).toEqual([expect.stringContaining("Set ref on actions/checkout")]);
});

test.each([
  ["a push", ({ fork }) => ["push", { before: fork }], IN_HEAD_NUMBERS],
  ["a push of one commit", ({ parent }) => ["push", { before: parent }], []],
  ["a new branch", () => ["push", { before: "0".repeat(40), created: true }], IN_HEAD_NUMBERS],
  ["a push whose earlier commit is gone", () => ["push", { before: "1".repeat(40) }], IN_HEAD_NUMBERS],
  [
    "a merge group",
    ({ fork, head }) => ["merge_group", { merge_group: { base_sha: fork, head_sha: head } }],
    IN_HEAD_NUMBERS,
  ],
  ["a forced push", ({ parent }) => ["push", { before: parent, forced: true }], IN_HEAD_NUMBERS],
  ["a schedule", () => ["schedule", {}], ["shop.py:1", "shop.py:12"]],
  ["a manual run with a base", () => ["workflow_dispatch", {}, { base: "main" }], IN_HEAD_NUMBERS],
])("%s is compared with the right commit, and gets a check run and a summary", async (_, describe, expected) => {
  const { github, author, run, writes } = await drifted();
  const [head, parent, fork] = author.git("rev-list", "feature").split("\n");
  const [name, payload, more] = describe({ head, parent, fork });
  const event = branchEvent(name, head, payload, "feature");
  const step = await run({ event, inputs: { ...inputs, mode: "run", ...more } });

  expect(planned(step)).toEqual(expected);
  expect(writes()).toEqual(["201 POST /check-runs"]);
  expect(github.checkRuns[0]).toMatchObject({ head_sha: head, output: { summary: step.summary } });
});

test("a schedule that checks out another branch reports on that branch", async () => {
  const { github, pull, run } = await drifted();
  const { base, head } = pull();
  await run({
    event: branchEvent("schedule", base),
    workspace: github.checkOut(head),
    inputs: { ...inputs, mode: "run" },
  });
  expect(github.checkRuns).toMatchObject([{ head_sha: head }]);
});
