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
  const margin = new Screen({ width: stderr.columns, coloured: wantsColour(stderr, env) });
  let hasSpoken = false;
  const say = (lines: readonly string[]) => {
    write(stderr, `${lines.join("\n")}\n`);
    hasSpoken = true;
  };
  // Only a terminal gets a message broken into lines: elsewhere it may be searched for.
  const info = (message: string) =>
    say(
      stderr.isTTY && !message.includes("\n") ? margin.prose(message, { hanging: 2, colour: "dim" }) : [inert(message)],
    );

  return {
    info,
    warn: (message) => say([`${margin.paint("Warning:", "yellow")} ${inert(message)}`]),
    error: (message) => say([`${margin.paint("Error:", "red")} ${inert(message)}`]),
    print(output) {
      if (hasSpoken && stderr.isTTY) write(stderr, "\n");
      hasSpoken = false;
      write(stdout, output);
    },
    screen: new Screen({ width: stdout.columns || Number(env.COLUMNS), coloured: wantsColour(stdout, env) }),
    isTerminal: stdout.isTTY === true,
    progress: stderr.isTTY ? drawBar : progressLines(info),
  };
}

function wantsColour(stream: NodeJS.WriteStream, { NO_COLOR, FORCE_COLOR, TERM }: Environment): boolean {
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb";
}
