import { expect, test } from "vitest";
import { pullRequestEvent } from "../support/github/events.ts";
import { BOT } from "../support/github/state.ts";
import { loose, makeScenario } from "../support/github-scenario.ts";

const tight = (source, name) => source.replace(`${name}() -> int | None`, `${name}() -> int`);
const states = ({ github }) => github.comments.map(({ body }) => /^<!-- typemut-action:v1 (\w+)/.exec(body)?.[1]);

async function reviewed(...names) {
  const scenario = await makeScenario();
  scenario.push({ "shop.py": loose(...names) });
  await scenario.publish();
  return scenario;
}

function personSays(github, fields) {
  github.comments.push({ ...github.comments[0], id: github.nextId++, user: { login: "person" }, ...fields });
}

test("moved lines and a rebase repeat nothing; a new finding gets a review of its own", async () => {
  const scenario = await reviewed("price");
  scenario.advanceMain({ "other.txt": "x\n" });
  scenario.author.git("rebase", "--quiet", "main");
  scenario.push({ "shop.py": `import os\n\n\n${loose("price")}` });
  await scenario.publish();
  expect(scenario.github.reviews).toHaveLength(1);
  expect(scenario.annotated()).toEqual([]);

  scenario.push({ "shop.py": loose("tax", "price") });
  await scenario.publish();
  expect(scenario.github.reviews).toHaveLength(2);
  expect(scenario.github.comments.map(({ body }) => /def (\w+)/.exec(body)[1])).toEqual(["price", "tax"]);
});

test("a new annotation on a commented line gets a comment that does not repeat the old one", async () => {
  const scenario = await reviewed("price");
  scenario.push({ "shop.py": loose("price").replace("price()", "price(items: list[int])") });
  const results = await scenario.judged(() => "survived");
  await scenario.publish({ results });
  await scenario.publish({ results });

  expect(scenario.anchors()).toEqual(["shop.py:1", "shop.py:1"]);
  expect(scenario.github.comments[1].body).toContain("`items`");
  expect(scenario.github.comments[1].body).not.toContain("return type");
});

test("a fixed finding is marked once, and a thread with a reply is left alone", async () => {
  const scenario = await reviewed("price", "tax");
  const [answered, silent] = scenario.github.comments;
  const { body } = answered;
  personSays(scenario.github, { in_reply_to_id: answered.id, body: "Will do." });
  scenario.push({ "shop.py": tight(tight(loose("price", "tax"), "price"), "tax") });
  await scenario.publish();
  await scenario.publish();

  expect(answered.body).toBe(body);
  expect(silent.body).toContain("Fixed");
  expect(silent.body).not.toContain("```suggestion");
  expect(scenario.writes().filter((write) => write.includes("PATCH"))).toHaveLength(1);
});

test("a finding that comes back is raised again, unless a person resolved its thread", async () => {
  const scenario = await reviewed("price", "tax");
  scenario.github.comments[0].resolved = true;
  await scenario.publish({ results: await scenario.judged(() => "killed") });
  expect(states(scenario)).toEqual(["fixed", "fixed"]);

  await scenario.publish();
  expect(scenario.anchors()).toEqual(["shop.py:1", "shop.py:5", "shop.py:5"]);
});

test("a finding that was not judged, or was killed by another checker, is not called fixed", async () => {
  const scenario = await reviewed("a", "b", "c");
  const results = await scenario.judged(({ line }) => ({ 1: "pending", 5: "timeout" })[line] ?? "survived");
  await scenario.publish({ results: { ...results, mutants: results.mutants.slice(0, 2) } });
  const byPyright = { ...(await scenario.judged(() => "killed")), checker: { name: "pyright", command: "pyright" } };
  await scenario.publish({ results: byPyright });
  expect(states(scenario)).toEqual(["open", "open", "open"]);
});

test("a finding in a file that has left the pull request is fixed", async () => {
  const scenario = await reviewed("price");
  scenario.author.git("rm", "--quiet", "shop.py");
  scenario.push({ "notes.txt": "x\n" });
  await scenario.publish();
  expect(states(scenario)).toEqual(["fixed"]);
});

test("the projects of a monorepo neither silence nor fix each other", async () => {
  const scenario = await makeScenario();
  scenario.push({ "api/shop.py": loose("price"), "web/shop.py": loose("price") });
  await scenario.publish({ results: await scenario.judged(undefined, "api") });
  await scenario.publish({ results: await scenario.judged(undefined, "web") });
  await scenario.publish({ results: await scenario.judged(() => "killed", "web") });

  expect(scenario.anchors()).toEqual(["api/shop.py:1", "web/shop.py:1"]);
  expect(states(scenario)).toEqual(["open", "fixed"]);
});

test("a marker in somebody else's comment counts for nothing", async () => {
  const scenario = await reviewed("price");
  scenario.github.comments[0].user = { login: "person" };
  await scenario.publish();
  expect(scenario.github.comments.map(({ user }) => user.login)).toEqual(["person", BOT]);
});

test.each([
  ["the workflow's token", BOT, false],
  ["a personal token", "robot", false],
  ["an app's token", "reviewer[bot]", true],
])("own comments are known past the first page with %s", async (_, login, hasGraphql) => {
  const scenario = await makeScenario();
  const { github } = scenario;
  github.login = login;
  if (!hasGraphql) github.faults.push({ on: /graphql/, status: 404, times: Infinity });
  scenario.push({ "shop.py": loose("price") });
  for (let count = 0; count < 120; count++) personSays(github, { pull: 1, path: "shop.py", body: "Hm." });
  await scenario.publish();
  const step = await scenario.publish();

  expect(github.reviews).toHaveLength(1);
  expect(step.commands).toEqual([]);
});

test("once the head has moved on there is no review, and the check run goes to the judged commit", async () => {
  const scenario = await makeScenario();
  const judged = scenario.push({ "shop.py": loose("price") });
  const results = await scenario.judged();
  scenario.push({ "shop.py": loose("tax") });
  const step = await scenario.publish({ results, event: pullRequestEvent(judged) });

  expect(step.log).toContain("has moved on");
  expect(scenario.writes()).toEqual(["201 POST /check-runs"]);
  expect(scenario.github.checkRuns[0].head_sha).toBe(judged.head);
});
