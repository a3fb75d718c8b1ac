/** Where the stages speak. Messages may hold users' text: each entry point's log makes it inert. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
  /** Called after each verdict; `done === total` ends the display. */
  progress(done: number, total: number): void;
}

/**
 * Text that neither a terminal nor the Actions runner will act on. The runner takes `::` as a command after leading
 * space, and `##[` anywhere; it reads the command line's output too when that runs as a step.
 */
export function inert(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`)
    .replace(/^([^\S\n]*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");
}

const PROGRESS_LINE_MS = 15_000;

/** Progress for a log that cannot be redrawn: a line now and then, with the time left. */
export function progressLines(write: (line: string) => void): Log["progress"] {
  let first: { time: number; done: number } | undefined;
  let lastLine = 0;
  return (done, total) => {
    const now = performance.now();
    if (first === undefined || done <= first.done) {
      first = { time: now, done };
      lastLine = now;
    }
    if (done === total) {
      write(`Judged ${done} of ${total} mutants.`);
    } else if (now - lastLine >= PROGRESS_LINE_MS) {
      lastLine = now;
      const secondsLeft = (((now - first.time) / (done - first.done)) * (total - done)) / 1000;
      write(`Judged ${done} of ${total} mutants; about ${Math.ceil(secondsLeft)} s left.`);
    }
  };
}
