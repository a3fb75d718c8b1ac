import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changesSince } from "../../src/git/changes.ts";
import { beginJudging } from "../../src/judging/judging.ts";
import { plan, withOpenRun } from "../../src/pipeline/run.ts";
import { examine } from "../../src/rules/examine.ts";
import { onlyRules, settingsOf } from "../support/plan.ts";
import { makeProject, recordingLog } from "../support/project.ts";
import { BASE, CHANGE } from "./vague-cases.ts";

const MARK = / {2}#> ([\w-]+): (.*)$/gm;

const expected = Object.entries(CHANGE).flatMap(([file, text]) =>
  [...text.matchAll(MARK)].map(({ 1: rule, 2: holds, index }) => [
    `${file}:${text.slice(0, index).split("\n").length} ${rule}`,
    expect.stringContaining(holds),
  ]),
);

test.each([
  ["mypy shop", "auto"],
  ["pyright shop", "auto"],
  ["basedpyright --level error shop", "auto"],
  ["ty check shop", "command"],
  ["pyrefly check shop", "command"],
])("%s, with engine %s, finds what makes typing worse and nothing else", async (testCommand, engine) => {
  const pyright = '{"typeCheckingMode": "standard", "enableTypeIgnoreComments": true}';
  const project = makeProject({ ...BASE, "pyrightconfig.json": pyright }).commit();
  rmSync(join(project.root, "shop/old_name.py"));
  for (const [file, text] of Object.entries(CHANGE)) project.write({ [file]: text.replace(MARK, "") });

  const rules = onlyRules("hidden-member", "weakened-annotation", "needless-any");
  const settings = settingsOf(project.root, { testCommand, engine, rules, operators: [] });
  const run = { settings, log: recordingLog(), resultsPath: join(project.root, ".typemut/results.json") };
  const { findings, notices } = await withOpenRun(run, async (open) => {
    const { results } = await plan(open, { scope: "changed-files", changes: await changesSince(settings, "main") });
    await examine({ survivors: [], lines: "changed" }, beginJudging({ ...open, results, save() {} }));
    return results;
  });
  const found = findings.map(({ file, line, rule, patch, message }) => [`${file}:${line} ${rule}`, patch ?? message]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
  expect(findings).toHaveLength(expected.length);
  expect(notices).toEqual(
    ["fastapi", "pydantic"].map((name) => expect.stringContaining(`${name}, whose plugin is off`)),
  );
});
