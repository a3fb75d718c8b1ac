import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { branchEvent, workflowRunEvent } from "../support/github/events.ts";
import { pullData } from "../support/github/pull-routes.ts";
import { TOKEN } from "../support/github/server.ts";
import { loose, makeScenario, marked, said } from "../support/github-scenario.ts";
import { makeProject } from "../support/project.ts";

const FORK = { source: "visitor/shop" };
const PRIVILEGED = {
  pull_request_target: (pull) => branchEvent("pull_request_target", pull.base, { pull_request: pullData(pull) }),
  issue_comment: (pull) => branchEvent("issue_comment", pull.base, { issue: { number: 1, pull_request: {} } }),
  workflow_run: workflowRunEvent,
};
const leavesTrace = { "test-command": "echo ran > ran.txt", checker: "generic", jobs: 1 };

async function opened(options) {
  const scenario = await makeScenario({}, options);
  scenario.push({ "shop.py": loose("price") });
  return scenario;
}

test.each(Object.keys(PRIVILEGED))("%s runs a branch of the repository, but never a fork", async (name) => {
  const run = async (options) => {
    const { pull, github, run } = await opened(options);
    return run({ event: PRIVILEGED[name](pull()), workspace: github.repository.emptyWorkspace(), inputs: leavesTrace });
  };
  const fork = await run(FORK);
  expect(fork.exitCode).toBe(1);
  expect(said(fork, "error")).toEqual([expect.stringContaining(`Refusing to run code from a fork under ${name}`)]);
  expect(readdirSync(fork.workspace)).toEqual([]);

  expect(existsSync(join((await run({})).workspace, "ran.txt"))).toBe(true);
});

test("pull_request_target refuses a fork that has been deleted", async () => {
  const { pull, run } = await opened(FORK);
  const event = PRIVILEGED.pull_request_target(pull());
  event.payload.pull_request.head.repo = null;
  expect(said(await run({ event, inputs: leavesTrace }), "error")).toEqual([expect.stringContaining("Refusing")]);
});

test("the checker sees no token and none of the runner's command files", async () => {
  const scenario = await opened({});
  const command = `node -e "fs.writeFileSync('env.json', JSON.stringify(process.env))"`;
  const env = { GITHUB_TOKEN: TOKEN, ACTIONS_RUNTIME_TOKEN: TOKEN, RUNNER_TRACKING_ID: "job-1" };
  const step = await scenario.run({ inputs: { ...leavesTrace, "test-command": command }, env });

  const seen = (await import(join(step.workspace, "env.json"))).default;
  expect(JSON.stringify(seen)).not.toContain(TOKEN);
  expect(Object.keys(seen).filter((name) => /^GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/.test(name))).toEqual([]);
  expect(seen.RUNNER_TRACKING_ID).toBe("job-1");
  expect(step.log).not.toContain(TOKEN);
});

test("workflow_run finds a fork's pull request by its head commit, and posts there", async () => {
  const scenario = await opened(FORK);
  await scenario.publish({ event: workflowRunEvent(scenario.pull()) });
  expect(scenario.anchors()).toEqual(["shop.py:1"]);
  expect(scenario.github.checkRuns[0].head_sha).toBe(scenario.pull().head);
});

test("workflow_run posts no review where the pull request has another head", async () => {
  const scenario = await opened(FORK);
  const [event, results] = [workflowRunEvent(scenario.pull()), await scenario.judged()];
  scenario.push({ "notes.txt": "x\n" });
  const step = await scenario.publish({ event, results });
  expect(step.log).toContain("No open pull request");
  expect(scenario.writes()).toEqual(["201 POST /check-runs"]);
});

test.each([
  ["another commit's", (results) => Object.assign(results.plan, { commit: "1".repeat(40) }), "were made for commit"],
  ["path-escaping", (results) => Object.assign(results.mutants[0], { file: "../x.py" }), "not a valid results file"],
  ["misshapen", (results) => Object.assign(results, { mutants: 3 }), "not a valid results file"],
  ["one shard's", (results) => results.shards.push({ index: 1, count: 2 }), "Shard 2/2 is missing"],
])("%s results are refused, and nothing is posted", async (_, spoil, message) => {
  const scenario = await opened(FORK);
  const results = await scenario.judged();
  spoil(results);
  const step = await scenario.publish({ event: workflowRunEvent(scenario.pull()), results });

  expect(step.exitCode).toBe(1);
  expect(said(step, "error")).toEqual([expect.stringContaining(message)]);
  expect(scenario.writes()).toEqual([]);
});

test.skipIf(process.platform === "win32")("a link among the results is not followed", async () => {
  const scenario = await opened(FORK);
  const workspace = makeProject({ "private.txt": "hidden words" }).root;
  symlinkSync("private.txt", join(workspace, "results.json"));
  const step = await scenario.run({ workspace, inputs: { mode: "publish", results: "results.json" } });
  expect(said(step, "error")).toEqual([expect.stringContaining("No results file matches")]);
});

test("text from the results never becomes a workflow command", async () => {
  const scenario = await opened(FORK);
  scenario.github.writable = [];
  const results = await scenario.judged();
  const text = "x\n::error::planted\r::error::planted ##[error]planted";
  Object.assign(results.mutants[0], { file: `${text},line=9::.py`, original: text, mutated: text });
  Object.assign(results, { notices: [text], skipped: [{ file: text, reason: text }] });
  const step = await scenario.publish({ results });

  expect(step.commands.map(({ name }) => name)).toEqual(["warning", "warning"]);
  expect(marked(step)).toEqual([`${text},line=9::.py:1`]);
});
