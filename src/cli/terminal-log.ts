import { SingleBar } from "cli-progress";
import { inert, type Log, progressLines } from "../log.ts";
import { Screen } from "../report/screen.ts";
import type { Environment } from "../system/processes.ts";

export interface TerminalLog extends Log {
  error(message: string): void;
  /** What the command was asked for. Nothing else goes to standard output, and the caller has made it safe. */
  print(output: string): void;
  /** Standard output's. */
  readonly screen: Screen;
  readonly isTerminal: boolean;
}

export function terminalLog(env: Environment): TerminalLog {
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
  const write = (stream: NodeJS.WriteStream, text: string) => {
    // The next verdict draws the bar again, below the message.
    bar.stop();
    stream.write(text);
  };
  const say = (message: string) => write(stderr, `${inert(message)}\n`);

  return {
    info: say,
    warn: (message) => say(`Warning: ${message}`),
    error: (message) => say(`Error: ${message}`),
    print: (output) => write(stdout, output),
    screen: new Screen({ width: stdout.columns || Number(env.COLUMNS), coloured: wantsColour(stdout, env) }),
    isTerminal: stdout.isTTY === true,
    progress: stderr.isTTY ? drawBar : progressLines(say),
  };
}

function wantsColour(stream: NodeJS.WriteStream, { NO_COLOR, FORCE_COLOR, TERM }: Environment): boolean {
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb";
}
