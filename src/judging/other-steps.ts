import type { Project } from "../project/project.ts";
import type { Texts } from "../sandbox/tree.ts";
import { type CommandRun, errorsOf, failedSilently } from "./command.ts";
import { withTypeError } from "./planted-errors.ts";

type Run = (texts: Texts) => Promise<CommandRun>;

/**
 * Gives a test of whether a run failed in another step than the checker, such as a linter. That is so where it printed
 * no type error, although the command does print those. Where it never does, only its exit code can speak.
 */
export function otherStepTest(project: Project) {
  let printsErrors = false;
  const planted = new Map<string, Promise<CommandRun>>();
  return async (run: CommandRun, texts: Texts, runWith: Run): Promise<boolean> => {
    printsErrors ||= errorsOf(run).length > 0;
    if (!failedSilently(run) || run.isCheckerAlone) return false;
    if (printsErrors) return true;
    const files = [...texts.keys()];
    const trial = planted.get(files.join()) ?? runWith(withTypeError(project, files));
    planted.set(files.join(), trial);
    const shown = errorsOf(await trial).length > 0;
    printsErrors ||= shown;
    return shown;
  };
}
