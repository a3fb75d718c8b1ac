import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loose, makeScenario, numbered, said } from "../support/github-scenario.ts";

test("findings become one review on the head commit, a check run, a job summary and outputs", async () => {
  const scenario = await makeScenario();
  const { head } = scenario.push({ "shop.py": loose("price", "tax") });
  const step = await scenario.publish();

  const { reviews, comments, checkRuns } = scenario.github;
  expect(step.exitCode).toBe(0);
  expect(step.commands).toEqual([]);
  expect(scenario.writes()).toEqual(["200 POST /pulls/1/reviews", "201 POST /check-runs"]);
  expect(reviews).toMatchObject([{ state: "COMMENTED", commit_id: head }]);
  expect(scenario.anchors()).toEqual(["shop.py:1", "shop.py:5"]);
  expect(comments[0].body).toContain("```suggestion\ndef price() -> int:\n```");
  expect(checkRuns).toMatchObject([{ name: "typemut", head_sha: head, conclusion: "success" }]);
  expect(scenario.annotated()).toEqual([]);
  expect(step.summary).toBe(checkRuns[0].output.summary);
  expect(step.outputs).toMatchObject({ score: "0", killed: "0", survived: "2", findings: "2" });
  expect(JSON.parse(readFileSync(step.outputs["sarif-file"], "utf8")).runs[0].results).toHaveLength(2);
});

test("findings past max-comments become annotations, 50 a request, and a re-run posts no next batch", async () => {
  const scenario = await makeScenario();
  scenario.push({ "shop.py": loose(...numbered(122)) });
  await scenario.publish({ inputs: { "max-comments": 2 } });
  expect(scenario.writes().filter((write) => write.includes("check-runs"))).toHaveLength(3);
  await scenario.publish({ inputs: { "max-comments": 2 } });

  expect(scenario.anchors()).toEqual(["shop.py:1", "shop.py:5"]);
  expect(scenario.annotated()).toEqual(numbered(120).map((_, index) => `shop.py:${9 + 4 * index}`));
});

test("an earlier comment counts toward max-comments before the command has confirmed its finding again", async () => {
  const scenario = await makeScenario();
  scenario.push({ "shop.py": loose("price", "tax") });
  await scenario.publish({ inputs: { "max-comments": 1 } });
  const results = await scenario.judged();
  results.mutants[0].judgedBy = "resident";
  await scenario.publish({ results, inputs: { "max-comments": 1 } });
  expect(scenario.anchors()).toEqual(["shop.py:1"]);
});

test("a finding on an unchanged line is in the summary only, and an unconfirmed one gets no comment", async () => {
  const scenario = await makeScenario({ "shop.py": loose("old") });
  scenario.push({ "shop.py": loose("old", "fresh") });
  const results = await scenario.judged();
  results.mutants[1].judgedBy = "resident";
  const step = await scenario.publish({ results });

  expect(scenario.github.reviews).toEqual([]);
  expect(scenario.annotated()).toEqual(["shop.py:5"]);
  expect(step.summary).toContain("old");
});

test("a long annotation that starts above its hunk is commented on its changed line", async () => {
  const source = (last) => `def pick() -> (\n    int\n${"    # why\n".repeat(8)}    | ${last}\n):\n    return 1\n`;
  const scenario = await makeScenario({ "shop.py": source("bytes") });
  scenario.push({ "shop.py": source("None") });
  await scenario.publish();
  expect(scenario.anchors()).toEqual(["shop.py:11"]);
});

test("results with only the documented fields are posted under working-directory", async () => {
  const scenario = await makeScenario();
  scenario.push({ "api/shop.py": loose("price") });
  const mutant = { id: "a", file: "shop.py", line: 1, operator: "RemoveOptional", patch: "", status: "survived" };
  const results = { version: 1, mutants: [{ ...mutant, original: "int | None", mutated: "int" }] };
  const step = await scenario.publish({ results, inputs: { "working-directory": "api" } });

  expect(step.outputs.survived).toBe("1");
  expect(scenario.anchors()).toEqual(["api/shop.py:1"]);
  expect(scenario.github.checkRuns[0].name).toBe("typemut (api)");
});

test("over 3,000 changed files: one past the 300th is commented, and so is one that GitHub no longer lists", async () => {
  const scenario = await makeScenario();
  const filler = numbered(3000).map((name) => [`m/${name}.py`, ""]);
  scenario.push({ ...Object.fromEntries(filler), "m/f2_x.py": loose("price"), "z.py": loose("tax") });
  const step = await scenario.publish();

  expect(scenario.github.requests.filter((request) => request.endsWith("/files"))).toHaveLength(30);
  expect(scenario.anchors()).toEqual(["m/f2_x.py:1", "z.py:1"]);
  expect(step.commands).toEqual([]);
});

test("a file whose diff GitHub does not show gets an annotation, and costs the review nothing", async () => {
  const scenario = await makeScenario();
  scenario.push({ "huge.py": loose("price") + "\n".repeat(20_000), "shop.py": loose("tax") });
  await scenario.publish();

  expect(scenario.writes()).toEqual(["200 POST /pulls/1/reviews", "201 POST /check-runs"]);
  expect(scenario.anchors()).toEqual(["shop.py:1"]);
  expect(scenario.annotated()).toEqual(["huge.py:1"]);
});

test("a summary of long non-ASCII names stays within GitHub's byte limit", async () => {
  const scenario = await makeScenario();
  const name = "値".repeat(70);
  scenario.push(Object.fromEntries(numbered(320).map((file) => [`${name}${file}.py`, loose(name)])));
  const step = await scenario.publish();

  expect(step.commands).toEqual([]);
  expect(scenario.annotated()).toHaveLength(310);
});

test.each([
  ["a score under fail-under", { "fail-under": 60 }, "killed", 1, "failure"],
  ["a score at fail-under", { "fail-under": 50 }, "killed", 0, "success"],
  ["a gate over pending mutants", { "fail-under": 0 }, "pending", 1, "failure"],
  ["pending mutants with no gate", {}, "pending", 0, "neutral"],
])("the check and the step agree on %s", async (_, inputs, status, exitCode, conclusion) => {
  const scenario = await makeScenario();
  scenario.push({ "shop.py": loose("price", "tax") });
  const results = await scenario.judged(({ line }) => (line === 1 ? "survived" : status));
  const step = await scenario.publish({ results, inputs });

  expect([step.exitCode, scenario.github.checkRuns[0].conclusion]).toEqual([exitCode, conclusion]);
  expect(said(step, "error").length > 0).toBe(exitCode === 1);
  expect(scenario.anchors()).toEqual(["shop.py:1"]);
});

test("comment-on chooses between findings, all survivors and no comments", async () => {
  const posted = async (commentOn) => {
    const scenario = await makeScenario();
    scenario.push({ "shop.py": `${loose("price")}total: int = 1\n` });
    await scenario.publish({ results: await scenario.judged(() => "survived"), inputs: { "comment-on": commentOn } });
    return [scenario.anchors(), scenario.annotated(), scenario.github.comments[1]?.body.split("\n")[2]];
  };
  const tried = "With `total` changed from `int` to `int | None`, mypy still passes.";
  expect(await posted("survivors")).toEqual([["shop.py:1", "shop.py:3"], [], tried]);
  expect(await posted("none")).toEqual([[], ["shop.py:1"], undefined]);
});

test("concrete-parameter comes last, and takes at most a third of max-comments", async () => {
  const scenario = await makeScenario();
  const strict = numbered(3).map((name) => `def ${name}(items: list[int]) -> None:\n    print(items)\n`);
  scenario.push({ "shop.py": strict.join("") + loose("price") });
  await scenario.publish({ results: await scenario.judged(() => "survived"), inputs: { "max-comments": 5 } });
  expect([scenario.anchors(), scenario.annotated()]).toEqual([
    ["shop.py:7", "shop.py:1"],
    ["shop.py:3", "shop.py:5"],
  ]);
});
