import { constants } from "node:os";
import { UserError } from "../errors.ts";

// GitHub's runner allows 7.5 s after its signal, so all cleaning up must fit in that.
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export class Stopped extends UserError {
  /** What a shell reports for a program that this signal ended. */
  readonly exitCode: number;

  constructor(signal: (typeof SIGNALS)[number]) {
    super(`Stopped by ${signal}. The verdicts so far are saved; on the command line, "exec" resumes from them.`);
    this.exitCode = 128 + constants.signals[signal];
  }
}

/** While `work` runs, a request to stop aborts its signal instead of ending the process, so that it can clean up. */
export async function withStopSignal<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stop = (signal: (typeof SIGNALS)[number]) => controller.abort(new Stopped(signal));
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    const result = await work(controller.signal);
    controller.signal.throwIfAborted();
    return result;
  } catch (error) {
    // Ctrl-C also reaches git, whose failure would otherwise hide the cause.
    throw controller.signal.reason ?? error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
