import { expect, test } from "vitest";
import { byLine } from "../../src/findings/findings.ts";
import { confirmFindings, markSuggestions } from "../../src/pipeline/confirm-findings.ts";
import { reviewComments } from "../../src/report/comment.ts";
import { judged } from "../support/judged.ts";
import { failedIn, PASSED, scriptedJudging, TIMED_OUT } from "../support/scripted-judge.ts";

const TYPES = ["int", "str", "bytes"];
const THREE = TYPES.map((type) => `def to_${type}() -> ${type} | None:\n    return ${type}()\n`).join("");
const FAILED = failedIn("src/shop.py");
const narrowedIn = (text: string) => TYPES.filter((type) => text.includes(`-> ${type}:`));

async function threeFindings(answer, overrides = {}) {
  const run = await judged(THREE, TYPES, overrides, "resident");
  const findings = run.findings();
  const fences = () => reviewComments(byLine(findings), run.results).map((body) => /```(\w+)/.exec(body)[1]);
  return { findings, fences, judging: scriptedJudging(run, answer) };
}

test("the command confirms each finding once, and one that it cannot judge stays unconfirmed", async () => {
  const { findings, judging } = await threeFindings((text) => (narrowedIn(text)[0] === "str" ? TIMED_OUT : PASSED));
  expect(await confirmFindings(findings, judging)).toBeUndefined();
  expect(judging.byCommand().map(narrowedIn)).toEqual([["int"], ["str"], ["bytes"]]);
  expect(findings.map(({ unconfirmed }) => unconfirmed)).toEqual([false, true, false]);
});

test("a survivor that the command kills is a disagreement", async () => {
  const { findings, judging } = await threeFindings((_, by) => (by === "command" ? FAILED : PASSED));
  expect(await confirmFindings(findings, judging)).toContain("survived, but killed by the command");
});

test("an edit that is not the survivor's own is tried too, and its finding goes if it fails", async () => {
  const { findings, judging } = await threeFindings((text) => (text.includes("import x") ? FAILED : PASSED));
  findings[0].edits = [...findings[0].edits, { start: 0, end: 0, text: "import x\n" }];
  expect(await confirmFindings(findings, judging)).toBeUndefined();
  expect(judging.results.findings).toEqual(findings.slice(1));
});

test("of two edits that pass alone but not together, the better one is suggested", async () => {
  const clash = (text) => (text.includes("-> int:") && text.includes("-> str:") ? FAILED : PASSED);
  const { findings, fences, judging } = await threeFindings(clash);
  await markSuggestions(findings, judging);
  expect(fences()).toEqual(["suggestion", "diff", "suggestion"]);
});

test("suggestions that were tried in different shards never share a review", async () => {
  const { findings, fences, judging } = await threeFindings();
  await markSuggestions(findings.slice(0, 1), judging);
  await markSuggestions(findings.slice(1), judging);
  expect(fences()).toEqual(["diff", "suggestion", "suggestion"]);
});

test("the suggestions that max-comments lets through are tried without the rest", async () => {
  const allThreeOrNoStr = (text) =>
    narrowedIn(text).length === 3 || !narrowedIn(text).includes("str") ? PASSED : FAILED;
  const { findings, fences, judging } = await threeFindings(allThreeOrNoStr, { maxComments: 2 });
  await markSuggestions(findings, judging);
  expect(fences()).toEqual(["suggestion", "diff", "suggestion"]);
});
