import { expect, test } from "vitest";
import { findingsOf } from "../../src/findings/findings.ts";
import { vetFindings } from "../../src/findings/vet.ts";
import { reviewComments } from "../../src/report/comment.ts";
import { makeProject } from "../support/project.ts";
import { agreeableLab, judged } from "./judged.ts";

const THREE = ["int", "str", "bytes"]
  .map((type) => `def to_${type}() -> ${type} | None:\n    return ${type}()\n`)
  .join("");

test("only survivors that can get a comment are confirmed, and an overturned one is not suggested", async () => {
  const { results, settings } = await judged(`${THREE}def f() -> float:\n    return 1.0\n`, [
    "int",
    "str",
    "bytes",
    "float | None",
  ]);
  results.mutants.find(({ mutated }) => mutated === "bytes").onChangedLine = false;
  const asked = [];
  await vetFindings(
    results,
    {
      ...agreeableLab,
      async confirm(mutants) {
        asked.push(...mutants.map(({ mutated }) => mutated));
        mutants[0].status = "killed";
      },
    },
    settings,
  );
  expect(asked).toEqual(["int", "str"]);
  expect(results.mutants.filter((mutant) => mutant.suggestionSet).map(({ mutated }) => mutated)).toEqual(["str"]);
});

test("suggestions vetted in different shards never share a review", async () => {
  const { results, settings, findings } = await judged(THREE, ["int", "str", "bytes"]);
  for (const own of [(line) => line === 1, (line) => line > 1]) {
    await vetFindings({ ...results, mutants: results.mutants.filter(({ line }) => own(line)) }, agreeableLab, settings);
  }
  const fences = reviewComments(findings(), results).map((body) => /```(\w+)/.exec(body)[1]);
  expect(fences).toEqual(["diff", "suggestion", "suggestion"]);
});

test("the suggestions that max-comments lets through are checked without the rest", async () => {
  const { results, settings } = await judged(THREE, ["int", "str", "bytes"], { maxComments: 2 });
  const onlyAllThreeOrNoStr = async (mutants) =>
    mutants.length === 3 || mutants.every(({ mutated }) => mutated !== "str");
  await vetFindings(results, { ...agreeableLab, passesTogether: onlyAllThreeOrNoStr }, settings);
  expect(results.mutants.filter((mutant) => mutant.suggestionSet).map(({ mutated }) => mutated)).toEqual([
    "int",
    "bytes",
  ]);
});

test("of two edits that mypy passes alone but not together, one is suggested", async () => {
  const project = makeProject({ "typemut.toml": '[typemut]\ntest-command = "mypy src"\n', "src/shop.py": "" });
  project.write({ ".gitignore": ".mypy_cache\n" }).commit();
  project.write({
    "src/shop.py": [
      "from collections.abc import Sequence",
      "def total(prices: list[int]) -> int:",
      "    return _add(prices)",
      "def _add(prices: Sequence[int] | list[int]) -> int:",
      "    return sum(prices)",
      "def name() -> str | None:",
      '    return "shop"\n',
    ].join("\n"),
  });
  project.commit();
  const run = await project.cli(["run", "--base", "HEAD~1"]);
  expect(run.exitCode, run.all).toBe(0);

  const results = project.results();
  const findings = findingsOf(results, {});
  const suggestions = reviewComments(findings, results).map((body) => /```suggestion\n(.*)\n```/.exec(body)?.[1]);
  expect(suggestions).toMatchInlineSnapshot(`
    [
      "def name() -> str:",
      "def _add(prices: list[int]) -> int:",
      undefined,
    ]
  `);
});
