import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { applyGates } from "../../src/findings/gates.ts";
import { judgePlan } from "../../src/pipeline/judge-plan.ts";
import { beginShard } from "../../src/results/shards.ts";
import { planned } from "../support/judged.ts";
import { onlyRules } from "../support/plan.ts";
import { failedIn, PASSED, scriptedJudging, TIMED_OUT } from "../support/scripted-judge.ts";

// Each variable has one mutant, which adds `None`.
const variables = (count: number) => Array.from({ length: count }, (_, index) => `v${index}: int = 1\n`).join("");
const KILLED = failedIn("src/shop.py");
const mutatedIn = (text: string) => /(v\d+): int \| None/.exec(text)[1];

async function run(count, answer, { overrides = {}, options = {}, judge = {}, prepare = (_results) => {} } = {}) {
  const plan = await planned(variables(count), { rules: onlyRules(), ...overrides });
  const { results, settings } = plan;
  prepare(results);
  beginShard(results, settings.shard);
  const judging = scriptedJudging(plan, answer, judge);
  await judgePlan(judging, { audited: results.mutants, ...options });
  return { ...judging, verdicts: results.mutants.map(({ status, judgedBy }) => `${status} by ${judgedBy}`) };
}

test("the audit takes one verdict of a few, and more of an untested release", async () => {
  expect((await run(30, () => KILLED)).byCommand()).toHaveLength(1);
  expect((await run(30, () => KILLED, { judge: { untestedVersion: "9.0" } })).byCommand()).toHaveLength(4);
  expect((await run(30, () => PASSED)).byCommand()).toHaveLength(1);
});

test("the audit's kills share one run, and one whose own error is not in it gets another", async () => {
  const errorsIn = (text: string, hidden = "") => ({
    is: "failed",
    errors: [...text.matchAll(/(v\d+): int \| None/g)]
      .filter(([, name]) => name !== hidden)
      .flatMap(([, name]) => failedIn("src/shop.py", name).errors),
  });
  const judge = { untestedVersion: "9.0" };
  const shared = await run(4, (text) => errorsIn(text), { judge });
  expect([shared.byCommand().length, shared.results.notices]).toEqual([1, []]);

  const falseKill = (text, by) => {
    const answer = errorsIn(text, by === "command" ? "v2" : "");
    return answer.errors.length > 0 ? answer : PASSED;
  };
  expect((await run(4, falseKill, { judge })).verdicts[2]).toBe("survived by command");
});

test.each([
  ["a confirmation", { commentOn: "survivors" }, PASSED],
  ["the confirmations for a gate", { failUnder: 100 }, PASSED],
  ["the audit", {}, KILLED],
])("when max-duration passes during %s, the command is not run again", async (_, overrides, answer) => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const slowCommand = (_text, by) => {
    if (by === "command") now.mockReturnValue(11_000);
    return answer;
  };
  const { byCommand } = await run(9, slowCommand, {
    overrides: { ...overrides, maxDuration: 10 },
    judge: { untestedVersion: "9.0" },
    prepare: ({ mutants }) => mutants.map((mutant) => Object.assign(mutant, { onChangedLine: true })),
  });
  // One for each worker at most.
  expect([1, 2]).toContain(byCommand().length);
});

test("a run that max-duration cuts short is audited before the time is up, and only then", async () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const commandTimes = [];
  const oneSecondEach = (_text, by) => {
    if (by === "command") commandTimes.push(performance.now());
    now.mockReturnValue(performance.now() + 1000);
    return KILLED;
  };
  const { verdicts } = await run(40, oneSecondEach, { overrides: { maxDuration: 20 } });
  expect([commandTimes.map((time) => time < 20_000), verdicts.at(-1)]).toEqual([[true], "pending by undefined"]);
});

test("one false kill has the command judge everything again", async () => {
  const { verdicts, results } = await run(3, (_, by) => (by === "resident" ? KILLED : PASSED));
  expect(verdicts).toEqual(Array(3).fill("survived by command"));
  expect(results.notices).toEqual([expect.stringContaining("killed, but survived by the command")]);
});

test("an audited mutant that times out overturns nothing", async () => {
  const { verdicts, results } = await run(3, (_, by) => (by === "resident" ? KILLED : TIMED_OUT));
  expect([verdicts, results.notices]).toEqual([Array(3).fill("killed by resident"), []]);
});

test("a reused kill is audited, and a false one drops the store", async () => {
  let dropped = false;
  const { verdicts } = await run(2, () => PASSED, {
    overrides: { engine: "command" },
    options: { onDisagreement: () => (dropped = true) },
    prepare: ({ mutants }) => Object.assign(mutants[0], { status: "killed", judgedBy: "reuse" }),
  });
  expect([verdicts, dropped]).toEqual([Array(2).fill("survived by command"), true]);
});

test("survivors are confirmed only where a gate fails on them, or may in a later job", async () => {
  const halfKilled = (text) => (["v0", "v1", "v2"].includes(mutatedIn(text)) ? KILLED : PASSED);
  const confirmed = async (more) =>
    (await run(6, halfKilled, more)).verdicts.filter((v) => v === "survived by command");
  expect(await confirmed({ overrides: { failUnder: 50 } })).toHaveLength(0);
  expect(await confirmed({ overrides: { failUnder: 51 } })).toHaveLength(3);
  expect(await confirmed({ options: { gatedElsewhere: true } })).toHaveLength(3);
  expect(await confirmed({ options: { gatedElsewhere: true }, overrides: { failUnder: 50 } })).toHaveLength(0);
  const shard = { index: 1, count: 1 };
  expect(await confirmed({ overrides: { shard } })).toHaveLength(3);
  expect(await confirmed({ overrides: { shard, failUnder: 50 } })).toHaveLength(0);
});

test("a false survivor does not fail a gate", async () => {
  const falseSurvivor = (text, by) => (mutatedIn(text) === "v1" && by === "resident" ? PASSED : KILLED);
  const { results, settings } = await run(3, falseSurvivor, { overrides: { failUnder: 100 } });
  expect(applyGates(results, settings).passed).toBe(true);
});

test("changed lines are judged first, and with comment-on: survivors they are confirmed before the rest begin", async () => {
  const { asked } = await run(3, () => PASSED, {
    overrides: { commentOn: "survivors" },
    prepare: ({ mutants }) => Object.assign(mutants[2], { onChangedLine: true }),
  });
  expect(asked.slice(0, 3).map(({ text, by }) => `${mutatedIn(text)} ${by}`)).toEqual([
    "v2 resident",
    "v2 command",
    "v0 resident",
  ]);
});

test("the audit waits for the review", async () => {
  const events = [];
  await run(2, (_, by) => events.push(by) && KILLED, {
    options: { onReviewReady: () => setImmediate().then(() => events.push("review")) },
    prepare: ({ mutants }) => mutants.map((mutant) => Object.assign(mutant, { onChangedLine: true })),
  });
  expect(events).toEqual(["resident", "resident", "review", "command"]);
});

test("with no mutant on a changed line, the review still waits for the baseline", async () => {
  const onReviewReady = vi.fn();
  const plan = await planned(variables(1), { rules: onlyRules() });
  beginShard(plan.results, undefined);
  const judging = scriptedJudging(plan, () => KILLED);
  judging.judge.workers = () => Promise.reject(new Error("The baseline failed"));
  await expect(judgePlan(judging, { onReviewReady })).rejects.toThrow("The baseline failed");
  expect(onReviewReady).not.toHaveBeenCalled();
});

test("the review waits for the command on a new finding, and not on one that has its comment", async () => {
  const source =
    "from typing import Any\n\ndef _old() -> Any:\n    return 1\ndef _new() -> Any:\n    return 1\nv: int = 1\n";
  const plan = await planned(source, { rules: onlyRules("needless-any") });
  const { results } = plan;
  results.files["src/shop.py"].changedLines = [3, 4, 5, 6];
  beginShard(results, undefined);
  const answer = (text) => {
    const probes = text.match(/typemut_value_\d+/g);
    const shown = (probe) => failedIn("src/shop.py", `"tuple[tuple[int], ${probe}]"`).errors;
    return probes ? { is: "failed", errors: [...new Set(probes)].flatMap(shown) } : PASSED;
  };
  const waiting = () => results.findings.map(({ line, unconfirmed }) => [line, Boolean(unconfirmed)]);
  let atReview: unknown;
  await judgePlan(scriptedJudging(plan, answer), {
    isSaid: Promise.resolve(({ line }) => line === 3),
    onReviewReady: async () => (atReview = waiting()),
  });
  expect(atReview).toEqual([
    [3, true],
    [5, false],
  ]);
  expect(waiting()).toEqual([
    [3, false],
    [5, false],
  ]);
});

test("with no time, nothing is asked and the results say that they are unfinished", async () => {
  const { asked, results } = await run(2, () => PASSED, { overrides: { maxDuration: 0 } });
  expect([asked, results.unfinished]).toEqual([[], ["1/1"]]);
});

test("fail-on-findings passes neither when a proof times out, nor on a finding that cannot be confirmed", async () => {
  const failures = async (answer) => {
    const source = "from typing import Any\n\ndef _one() -> Any:\n    return 1\n";
    const plan = await planned(source, { rules: onlyRules("needless-any"), failOnFindings: true });
    beginShard(plan.results, undefined);
    await judgePlan(scriptedJudging(plan, answer));
    return applyGates(plan.results, plan.settings).failures;
  };
  const shown = failedIn("src/shop.py", '"tuple[tuple[int], typemut_value_0]"');
  const byResident = (text) => (text.includes("typemut_value_0") ? shown : PASSED);
  expect(await failures(byResident)).toEqual([expect.stringContaining("1 finding(s) fail")]);
  expect(await failures(() => TIMED_OUT)).toEqual([expect.stringContaining("timed out")]);
  expect(await failures((text, by) => (by === "command" ? TIMED_OUT : byResident(text)))).toEqual([
    expect.stringContaining("could not be confirmed"),
  ]);
});
