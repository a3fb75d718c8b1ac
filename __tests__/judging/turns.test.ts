import { expect, test } from "vitest";
import { withJudge } from "../../src/judging/open-judge.ts";
import { planned } from "../support/judged.ts";
import { recordingLog, testEnv } from "../support/project.ts";

test("a question whose turn comes when the time is up is not asked", async () => {
  const { opened: project, settings } = await planned("x: int = 1\n", { testCommand: "ty check src", jobs: 1 });
  const options = { project, settings: { ...settings, env: testEnv }, log: recordingLog(), ownFiles: [] };
  let turns = 0;
  const isOver = () => ++turns > 1;
  const edits = [{ file: "src/shop.py", start: 3, end: 6, text: "str" }];
  const answers = await withJudge({ ...options, signal: new AbortController().signal }, (judge) =>
    Promise.all([judge.try(edits, { isOver }), judge.try(edits, { isOver })]),
  );
  expect(answers.map(({ is }) => is)).toEqual(["failed", "inconclusive"]);
});
