import { SingleBar } from "cli-progress";
import { inert, type Log, progressLines } from "../log.ts";

export interface TerminalLog extends Log {
  error(message: string): void;
}

export function terminalLog(): TerminalLog {
  const { stdout, stderr } = process;
  // A reader such as `head` may leave early; dying of that would leave a mutant on disk.
  for (const stream of [stdout, stderr]) stream.on("error", () => {});

  const bar = new SingleBar({
    format: "{bar} {value}/{total} mutants, {eta_formatted} left",
    stream: stderr,
    clearOnComplete: true,
    etaBuffer: 100,
    linewrap: true,
  });
  const drawBar: Log["progress"] = (done, total) => {
    if (done === total) bar.stop();
    else if (bar.isActive && bar.getTotal() === total) bar.update(done);
    else bar.start(total, done);
  };
  const write = (stream: NodeJS.WriteStream, message: string) => {
    // The next verdict draws the bar again, below the message.
    bar.stop();
    stream.write(`${inert(message)}\n`);
  };

  return {
    info: (message) => write(stdout, message),
    warn: (message) => write(stderr, `Warning: ${message}`),
    error: (message) => write(stderr, `Error: ${message}`),
    progress: stderr.isTTY ? drawBar : progressLines((line) => write(stderr, line)),
  };
}
