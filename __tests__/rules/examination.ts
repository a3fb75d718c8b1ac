import { newErrors } from "../../src/checkers/new-errors.ts";
import { byFile } from "../../src/groups.ts";
import { openProject } from "../../src/project/project.ts";
import { applyEdits } from "../../src/python/edits.ts";
import { checkerIn } from "../checkers/checker-in.ts";
import { settingsOf } from "../support/plan.ts";

/** What a rule is given, with the questions that it asks and its notices kept. */
export async function examinationOf(folder, command: string, overrides = {}) {
  const settings = settingsOf(folder.root, overrides);
  const project = await openProject(settings);
  const checker = await checkerIn(folder, command);
  const known = (await checker.run()).errors ?? [];
  const questions = [];
  const notices: string[] = [];
  const judge = {
    async try(edits) {
      questions.push(edits);
      const files = [...byFile(edits)];
      folder.write(Object.fromEntries(files.map(([file, own]) => [file, applyEdits(project.textOf(file), own)])));
      const reading = await checker.run();
      folder.write(Object.fromEntries(files.map(([file]) => [file, project.textOf(file)])));
      if (reading.is !== "failed" || reading.errors.length === 0) return { ...reading, by: "command" };
      const errors = newErrors(reading.errors, known);
      return { is: errors.length > 0 ? "failed" : "passed", errors, by: "command" };
    },
  };
  const notice = (message: string) => void notices.push(message);
  return { project, settings, judge, results: { mutants: [] }, isOver: () => false, notice, notices, questions };
}
