import * as core from "@actions/core";
import type { Annotation } from "../github/check-run.ts";
import { inert, type Log, progressLines } from "../log.ts";

/** The runner shows this many annotations of each level for a step; the rest reach only the log. */
const SHOWN_PER_LEVEL = 10;
/** Our own warnings come out of the same allowance, so most of it is kept for findings. */
const OWN_WARNINGS_SHOWN = 4;

export interface RunnerLog extends Log {
  /** Marks a line through a workflow command, which needs no token. */
  annotate(annotation: Annotation): void;
  fail(message: string): void;
}

export function runnerLog(): RunnerLog {
  let warnings = 0;
  const info = (message: string) => core.info(inert(message));
  return {
    info,
    progress: progressLines(info),
    warn(message) {
      if (warnings >= OWN_WARNINGS_SHOWN) return info(`Warning: ${message}`);
      warnings++;
      core.warning(inert(message));
    },
    annotate({ path, line, title, message }) {
      const write = warnings++ < SHOWN_PER_LEVEL ? core.warning : core.notice;
      write(inert(message), { file: path, startLine: line, title: inert(title) });
    },
    fail: (message) => core.setFailed(inert(message)),
  };
}
