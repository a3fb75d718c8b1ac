import { expect, test } from "vitest";
import { REVIEW_MARKER } from "../../src/github/marker.ts";
import { BOT } from "../support/github/state.ts";
import { loose, makeScenario, marked, numbered, said } from "../support/github-scenario.ts";

const REVIEW = /^POST .*reviews$/;

async function withFindings(count = 2) {
  const scenario = await makeScenario();
  scenario.push({ "shop.py": loose(...numbered(count)) });
  return scenario;
}

test("a rejected anchor loses no other comment, and becomes an annotation", async () => {
  const scenario = await withFindings(3);
  // Without the file list, a line that is not in the diff is only found out by posting it.
  scenario.github.faults.push({ on: /files$/, status: 404 });
  const results = await scenario.judged();
  results.mutants[1].line = 500;
  const step = await scenario.publish({ results });

  expect(scenario.writes()[0]).toBe("422 POST /pulls/1/reviews");
  expect(scenario.anchors()).toEqual(["shop.py:1", "shop.py:9"]);
  expect(scenario.annotated()).toEqual(["shop.py:500"]);
  expect(step.exitCode).toBe(0);
});

test.each([
  ["a 502 after it was stored", { status: 502, stored: true }],
  ["a 502 before it was stored", { status: 502 }],
  ["a 422 after it was stored", { status: 422, stored: true }],
  [
    "a secondary rate limit",
    { status: 403, body: { message: "secondary rate limit" }, headers: { "retry-after": "1" } },
  ],
  ["a bare 429", { status: 429, headers: { "retry-after": "1" } }],
  ["being too quick", { status: 422, body: { message: "Validation Failed", errors: ["was submitted too quickly"] } }],
])("the review is posted once despite %s", async (_, fault) => {
  const scenario = await withFindings();
  scenario.github.faults.push({ on: REVIEW, ...fault });
  const step = await scenario.publish();

  expect(scenario.github.reviews).toHaveLength(1);
  expect(scenario.anchors()).toEqual(["shop.py:1", "shop.py:5"]);
  expect(scenario.annotated()).toEqual([]);
  expect(step.commands).toEqual([]);
});

test("a 502 after storing doubles neither the check run nor its annotations", async () => {
  const scenario = await withFindings(60);
  for (const on of [/^POST .*check-runs/, /^PATCH .*check-runs/]) {
    scenario.github.faults.push({ on, status: 502, stored: true });
  }
  await scenario.publish({ inputs: { "max-comments": 0 } });

  expect(scenario.github.checkRuns).toHaveLength(1);
  expect(scenario.annotated()).toHaveLength(60);
});

test("a spent hourly allowance is not waited for, nor taken for a missing permission", async () => {
  const scenario = await withFindings();
  const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.round(Date.now() / 1000) + 3000) };
  scenario.github.faults.push({
    on: /./,
    times: Infinity,
    status: 403,
    headers,
    body: { message: "API rate limit exceeded" },
  });
  const step = await scenario.publish();

  expect(step.exitCode).toBe(0);
  expect(said(step, "warning").join()).toContain("rate limit exceeded");
  expect(step.log).not.toContain(": write");
  expect(marked(step)).toEqual(["shop.py:1", "shop.py:5"]);
});

test.each([
  ["our own", `${REVIEW_MARKER}\n\nText`, "COMMENTED", 2],
  ["an empty", "", "COMMENTED", 2],
  ["another workflow's", "Lint findings", "PENDING", 0],
])("with %s pending review in the way, no finding is lost", async (_, body, state, commented) => {
  const scenario = await withFindings();
  scenario.github.reviews.push({ id: 99, pull: 1, state: "PENDING", body, user: { login: BOT } });
  const step = await scenario.publish();

  expect(step.exitCode).toBe(0);
  expect(scenario.github.reviews).toMatchObject([{ state }]);
  expect([scenario.anchors().length, scenario.annotated().length]).toEqual([commented, 2 - commented]);
});

test("a read-only token gives workflow annotations within the runner's limits, one warning, and no failure", async () => {
  const scenario = await withFindings(15);
  scenario.github.writable = [];
  const step = await scenario.publish();

  expect(step.exitCode).toBe(0);
  expect(said(step, "warning")).toEqual([expect.stringContaining("pull-requests: write and checks: write")]);
  expect(marked(step)).toHaveLength(15);
  expect(step.commands.filter(({ name }) => name === "warning")).toHaveLength(10);
  expect(step.summary).toContain("checks: write");
  expect(step.outputs.findings).toBe("15");
});

test("a token that can only check has the findings in the check run", async () => {
  const scenario = await withFindings();
  scenario.github.writable = ["checks"];
  const step = await scenario.publish();

  expect(said(step, "warning")).toEqual([expect.stringContaining("lacks pull-requests: write,")]);
  expect([scenario.annotated(), marked(step)]).toEqual([["shop.py:1", "shop.py:5"], []]);
});

test("a token that can only review annotates what got no comment, and a gate still fails the step", async () => {
  const scenario = await withFindings();
  scenario.github.writable = ["pull-requests"];
  const step = await scenario.publish({ inputs: { "max-comments": 1, "fail-under": 50 } });

  expect([scenario.anchors(), marked(step)]).toEqual([["shop.py:1"], ["shop.py:5"]]);
  expect(step.exitCode).toBe(1);
});
