import { resolve } from "node:path";
import { Command, CommanderError, type Option } from "commander";
import { describeFailure } from "../errors.ts";
import type { Environment } from "../system/processes.ts";
import { Stopped } from "../system/stop-signal.ts";
import { VERSION } from "../version.ts";
import { type CliCommand, EXIT, exec, html, init, report, run } from "./commands.ts";
import { contextOf } from "./context.ts";
import {
  CONFIG,
  type Flags,
  GATE_OPTIONS,
  HTML_OPTIONS,
  JUDGE_OPTIONS,
  MANY_RESULTS,
  ONE_RESULTS,
  PLAN_OPTIONS,
} from "./options.ts";
import { terminalLog } from "./terminal-log.ts";

const COMMANDS: readonly [name: string, help: string, command: CliCommand, options: Option[]][] = [
  ["run", "plan, judge and report", run, [ONE_RESULTS, ...PLAN_OPTIONS, ...JUDGE_OPTIONS, ...GATE_OPTIONS]],
  ["init", "plan the mutants and store them as pending; runs no checker", init, [ONE_RESULTS, ...PLAN_OPTIONS]],
  ["exec", "judge the pending mutants; also resumes a stopped run", exec, [ONE_RESULTS, ...JUDGE_OPTIONS]],
  ["report", "print the findings and the score, and apply the gates", report, [MANY_RESULTS, ...GATE_OPTIONS]],
  ["html", "write the HTML report", html, [MANY_RESULTS, ...HTML_OPTIONS]],
];

/** Runs one command, and gives the exit code. */
export async function runCommandLine(args: readonly string[], env: Environment): Promise<number> {
  const log = terminalLog();
  let exitCode: number = EXIT.done;
  const program = new Command("typemut-action")
    .description("Mutation testing for Python type annotations.")
    .version(VERSION)
    .option("-C, --project-dir <dir>", "the project root; other paths are taken from it (default: this folder)")
    .showHelpAfterError("Add --help to see the commands and options.")
    .exitOverride();
  for (const [name, help, command, options] of COMMANDS) {
    const subcommand = program.command(name).description(help);
    for (const option of [CONFIG, ...options]) subcommand.addOption(option);
    subcommand.action(async () => {
      const flags = subcommand.optsWithGlobals<Flags>();
      exitCode = await command(contextOf(resolve(flags.projectDir ?? "."), flags, env, log));
    });
  }

  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    // Commander has already printed its own message.
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.couldNotRun;
    log.error(describeFailure(error));
    return error instanceof Stopped ? error.exitCode : EXIT.couldNotRun;
  }
}
