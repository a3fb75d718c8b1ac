import { onTestFinished } from "vitest";
import { CheckerJudge } from "../../src/judging/open-judge.ts";
import { openProject } from "../../src/project/project.ts";
import { settingsOf } from "../support/plan.ts";
import { recordingLog } from "../support/project.ts";

/** What a rule is given, with the real judge. The questions that it asks and its notices are kept. */
export async function examinationOf({ root }, testCommand: string, overrides = {}) {
  const settings = settingsOf(root, { testCommand, jobs: 1, allowBaselineErrors: true, ...overrides });
  const project = await openProject(settings);
  const signal = new AbortController().signal;
  const real = new CheckerJudge({ project, settings, log: recordingLog(), signal, ownFiles: [] });
  onTestFinished(() => real.close());
  const questions = [];
  const notices: string[] = [];
  const judge = {
    knownErrors: () => real.knownErrors(),
    try(edits, options) {
      questions.push(edits);
      return real.try(edits, options);
    },
  };
  const notice = (message: string) => void notices.push(message);
  return { project, settings, judge, results: { mutants: [] }, isOver: () => false, notice, notices, questions };
}
