import { Argument, Command, CommanderError, type Option } from "commander";
import { shellWord } from "../checkers/shell-steps.ts";
import { describeFailure } from "../errors.ts";
import type { Environment } from "../system/processes.ts";
import { Stopped } from "../system/stop-signal.ts";
import { VERSION } from "../version.ts";
import { exec, html, init, report, run, show } from "./commands.ts";
import { type CliCommand, contextOf, EXIT } from "./context.ts";
import { fix } from "./fix-command.ts";
import {
  CONFIG,
  FIX_OPTIONS,
  type Flags,
  FORMAT_OPTIONS,
  GATE_OPTIONS,
  HTML_OPTIONS,
  JUDGE_OPTIONS,
  MANY_RESULTS,
  ONE_RESULTS,
  PLAN_OPTIONS,
  TEST_COMMAND,
} from "./options.ts";
import { terminalLog } from "./terminal-log.ts";

const RUN_OPTIONS = [ONE_RESULTS, TEST_COMMAND, ...PLAN_OPTIONS, ...JUDGE_OPTIONS, ...GATE_OPTIONS, ...FORMAT_OPTIONS];
const REPORT_OPTIONS = [MANY_RESULTS, TEST_COMMAND, ...GATE_OPTIONS, ...FORMAT_OPTIONS];
const INIT_OPTIONS = [ONE_RESULTS, TEST_COMMAND, ...PLAN_OPTIONS];
const PATHS = new Argument("[path...]", "mutate only these files and folders; what is checked stays the same");
const SUBJECT = new Argument("<what>", "FILE:LINE, or the id of a finding or mutant");

const COMMANDS: readonly [name: string, help: string, command: CliCommand, options: Option[], operand?: Argument][] = [
  ["run", "plan, judge and report", run, RUN_OPTIONS, PATHS],
  ["fix", "run, then apply the findings' edits", fix, [...FIX_OPTIONS, ...RUN_OPTIONS], PATHS],
  ["show", "explain what was tried at one place, and what came of it", show, [MANY_RESULTS], SUBJECT],
  ["init", "plan the mutants and store them as pending; runs no checker", init, INIT_OPTIONS, PATHS],
  [
    "exec",
    "judge the pending mutants; also resumes a stopped run",
    exec,
    [ONE_RESULTS, TEST_COMMAND, ...JUDGE_OPTIONS],
  ],
  ["report", "print the findings and the score, and apply the gates", report, REPORT_OPTIONS],
  ["html", "write the HTML report", html, [MANY_RESULTS, ...HTML_OPTIONS]],
];

/** The options that say which project, results and check are meant, as opposed to what to do with them this time. */
const CARRIED_OVER =
  /^--(project-dir|config|results|test-command|base|scope|jobs|engine|allow-dirty|allow-baseline-errors|baseline)$/;

/** Runs one command, and gives the exit code. */
export async function runCommandLine(args: readonly string[], env: Environment): Promise<number> {
  const log = terminalLog(env);
  let exitCode: number = EXIT.done;
  const program = new Command("typemut-action")
    .description("Mutation testing for Python type annotations.")
    .version(VERSION)
    .option("-C, --project-dir <dir>", "the project root; other paths are taken from it (default: this folder)")
    .showHelpAfterError("Add --help to see the commands and options.")
    .exitOverride();
  for (const [name, help, command, options, operand] of COMMANDS) {
    const subcommand = program.command(name).description(help);
    for (const option of [CONFIG, ...options]) subcommand.addOption(option);
    if (operand) subcommand.addArgument(operand);
    subcommand.action(async () => {
      const flags = subcommand.optsWithGlobals<Flags>();
      const retype = (other: string, more: readonly string[] = []) =>
        [retyped(program, other, flags), ...more].join(" ");
      exitCode = await command(contextOf({ name, flags, operands: subcommand.args, retype }, env, log));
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

function retyped(program: Command, name: string, flags: Flags): string {
  const own = program.commands.find((command) => command.name() === name)?.options ?? [];
  const options = [...program.options, ...own].filter(({ long = "" }) => CARRIED_OVER.test(long));
  const words = options.flatMap((option) => {
    const values = [flags[option.attributeName() as keyof Flags] ?? []].flat();
    // Merged shards have no one file.
    if (option === ONE_RESULTS && values.length > 1) return [];
    const flag = option.short ?? option.long;
    return values.flatMap((value) => (value === true ? [flag] : [flag, shellWord(String(value))]));
  });
  return [program.name(), name, ...words].join(" ");
}
