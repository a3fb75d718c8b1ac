import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { answeringAhead } from "../ahead.ts";
import type { Invocation } from "../call.ts";
import type { CheckerError, Resident, ResidentAnswer, ResidentLaunch, ResidentStarter } from "../checker.ts";
import { projectPath } from "../project-paths.ts";
import { type Helper, type Reply, type ReportedErrors, startHelper } from "./helper.ts";
import { mypyError } from "./output.ts";

/** The helper leans on mypy's internals, which any release but a patch may change. */
const NEWEST_TESTED = "2.5";
/** Each costs a whole build, and a helper that keeps dying is probably short of memory. */
const MAX_RESTARTS = 3;

type Launch = Omit<ResidentLaunch, "workers">;

export function mypyResident(invocation: Invocation): ResidentStarter {
  return { start: (launch) => startMypyResident(invocation, launch) };
}

/** Builds the project once in the user's own mypy, which then answers each check from a fork. */
export async function startMypyResident(invocation: Invocation, launch: Launch): Promise<Resident> {
  if (process.platform === "win32") throw new Error("mypy is kept alive by forking it, which Windows cannot do");
  const filledCache = launch.libraryCache !== undefined && existsSync(launch.libraryCache) && launch.libraryCache;
  let helper = startHelper(invocation, launch);
  const first = await helper.greeted;
  if ("failure" in first) {
    await helper.stop();
    launch.signal.throwIfAborted();
    if (!filledCache) throw new Error(`mypy could not be kept alive: ${first.failure}`);
    // The cache may be damaged.
    await rm(filledCache, { recursive: true, force: true });
    return startMypyResident(invocation, { ...launch, libraryCache: undefined });
  }
  let restartsLeft = MAX_RESTARTS;
  const living = (): Helper => {
    const why = helper.whyEnded();
    if (why !== undefined && restartsLeft > 0 && !launch.signal.aborted) {
      restartsLeft -= 1;
      launch.onRestart?.(why);
      helper = startHelper(invocation, launch);
    }
    return helper;
  };
  const { check, expect } = answeringAhead(async (question) => {
    const asked = living();
    const built = await asked.greeted;
    if ("digest" in built && built.digest === first.digest) return answerOf(await asked.ask(question), launch.root);
    await asked.stop();
    // It may have read a mutant that was on disk for the user's command.
    const why = "failure" in built ? built.failure : "the files are no longer those that it first read";
    return { is: "inconclusive", why: `mypy could not be restarted: ${why}` };
  });
  return {
    baseline: projectErrors(first.baseline, launch.root),
    skimmed: new Set(first.skimmed.map((path) => projectPath(launch.root, path))),
    filesRead: first.files,
    followsSymlinks: true,
    untestedVersion: isUntested(first.version) ? first.version : undefined,
    check,
    expect(questions) {
      const [texts] = questions.likely;
      // Even with no wait left, the first questions gain by this.
      if (texts) helper.expect([...texts.keys()], questions.timeoutMs);
      return expect(questions);
    },
    close() {
      restartsLeft = 0;
      return helper.stop();
    },
  };
}

export function isUntested(version: string): boolean {
  return version.split(".", 2).join(".").localeCompare(NEWEST_TESTED, "en", { numeric: true }) > 0;
}

function answerOf(message: Reply, root: string): ResidentAnswer {
  if ("inconclusive" in message) return { is: "inconclusive", why: message.inconclusive };
  const found = projectErrors(message.errors, root);
  if (found.length === 0) return { is: "passed" };
  if (message.stoppedEarly && found.every(({ broken }) => broken)) {
    return { is: "inconclusive", why: "it stopped at broken code, and a type error may follow" };
  }
  return { is: "failed", errors: found };
}

function projectErrors(reported: ReportedErrors, root: string): CheckerError[] {
  return reported.map(({ path, line, code, message }) =>
    mypyError(projectPath(root, path), line, code, message.split("\n")[0] ?? ""),
  );
}
