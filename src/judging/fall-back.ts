import { checkerOf } from "../checkers/recognise.ts";
import { withoutSync } from "../sandbox/environment.ts";
import { projectTree } from "../sandbox/in-place.ts";
import { errorsOf, runCheck } from "./command.ts";
import { doubtingLentCache } from "./reuse/libraries.ts";
import type { CheckerSetup } from "./setup.ts";

/**
 * The default command is a guess at which files are checked, and in which environment. A project on which it passes
 * keeps it. Any other gets its own check.
 */
export async function fallBackToOwnCheck(given: CheckerSetup): Promise<CheckerSetup> {
  const { project, settings, checker, log } = given;
  if (!checker.fallback || settings.allowBaselineErrors) return given;
  const run = await doubtingLentCache(given, () => runCheck(given, projectTree(project, given.env)));
  const setup = { ...given, lentCache: undefined };
  const errors = errorsOf(run).length;
  const accepted = checker.acceptedErrors.reduce((sum, { count }) => sum + count, 0);
  if (run.reading.is === "passed") return { ...setup, passedInMs: run.ms };
  if (errors > 0 && errors <= accepted) return setup;
  const { command, source } = checker.fallback;
  log.info(`That fails on the unmutated project, so the check is taken from ${source}: ${command}`);
  const env = withoutSync(command, { ...setup.env, UV_NO_SYNC: settings.env.UV_NO_SYNC });
  return { ...setup, checker: checkerOf(command, { ...settings, env }), env };
}
