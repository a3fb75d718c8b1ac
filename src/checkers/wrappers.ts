import { basename, isAbsolute, relative, resolve, sep } from "node:path";
import { isInside } from "../system/paths.ts";
import type { SeenProcess } from "../system/process-tree.ts";
import type { Environment } from "../system/processes.ts";
import { textIfThere } from "./configuration.ts";
import { checkerNamed } from "./index.ts";
import { parseCommand } from "./invocation.ts";
import { shellSteps, shellWord } from "./shell-steps.ts";

// A wrapper is a command such as `tox -e types`, which calls a checker where its text does not show it.

/** Linux takes 128 KiB in one argument, and the shell gets the command as one. */
const LONGEST_COMMAND = 100_000;
const SHELL = /^(ba|da|z)?sh$/;
const INTERPRETER = /^(python[\d.]*t?|pypy[\d.]*|node)$/;

export function isWrapper(command: string): boolean {
  return parseCommand(command).calls.every(({ runner }) => runner?.hidesEnvironment);
}

/** Why one run of a wrapper says too little about the next: the user's own logic may act on what the source holds. */
export function whyUnpredictable(command: string, root: string): string | undefined {
  if (!parseCommand(command).isSequence) return "it has conditions, pipes or redirections";
  for (const { words } of shellSteps(command)) {
    const [program = "", ...rest] = words.map(({ value }) => value).filter((word) => !/^(-|\w+=)/.test(word));
    const runsScript = SHELL.test(basename(program)) || INTERPRETER.test(basename(program));
    const script = runsScript
      ? (rest[0] ?? "")
      : /\//.test(program) && !/(^|\/)\.?bin\/[\w-]+$/.test(program) && program;
    const flag = SHELL.test(basename(program)) ? words.findIndex(({ value }) => /^-[a-z]*c$/.test(value)) : -1;
    const inline = flag < 0 ? undefined : words[flag + 1];
    const text = inline?.value ?? (script ? textIfThere(resolve(root, script)) : undefined);
    if (text === undefined) continue;
    const isShell = runsScript ? SHELL.test(basename(program)) : !/^#!(?!.*sh\b)/.test(text);
    if (!isShell || !parseCommand(text).isSequence)
      return `${inline ? "its script" : script} is more than a plain list of commands`;
  }
  return undefined;
}

export function isCheckerProcess(argv: readonly string[]): boolean {
  const [call] = parseCommand(asTyped(argv).map(shellWord).join(" ")).calls;
  return call !== undefined && call.runner === undefined && !call.args.some((arg) => /^(--version|-V)$/.test(arg));
}

/** The kernel puts a script's interpreter before it. */
function asTyped(argv: readonly string[]): readonly string[] {
  const script = argv.findIndex((word, index) => index > 0 && !word.startsWith("-"));
  const isScript =
    INTERPRETER.test(basename(argv[0] ?? "")) &&
    argv[script - 1] !== "-m" &&
    checkerNamed(basename(argv[script] ?? ""));
  return isScript ? argv.slice(script) : argv;
}

/** A command that makes the same calls from the project root or from a copy of it, with the environment that it needs. */
export function commandMaking(
  seen: readonly SeenProcess[],
  root: string,
): { command: string; env: Environment } | { whyNot: string } {
  const [first] = seen;
  if (first === undefined) return { whyNot: "it was not seen to start a known checker" };
  // A worker's copy of the project has no hidden folders of tools, and nothing beside it.
  const stray = seen.find(({ cwd }) => !isInside(cwd, root) && /(^|\/)\./.test(relative(root, cwd)));
  if (stray) return { whyNot: `it runs the checker in ${stray.cwd}` };
  const calls = [...new Set(seen.map((each) => callText(each, first.env, root)))];
  const command = calls.length > 1 ? calls.map((call) => `(${call})`).join(" && ") : calls.join();
  if (command.length > LONGEST_COMMAND) return { whyNot: "its calls of the checker are too long to repeat" };
  return { command, env: { ...first.env, PWD: root } };
}

function callText({ argv, cwd, env }: SeenProcess, common: Environment, root: string): string {
  const [program = "", ...args] = asTyped(argv);
  const local = (path: string) => (isAbsolute(path) && isInside(root, path) ? relative(cwd, path) || "." : path);
  const assignments = Object.entries(env)
    .filter(([name, value]) => value !== common[name] && /^[A-Za-z]\w*$/.test(name) && !/^(OLD)?PWD$/.test(name))
    .map(
      ([name, value = ""]) =>
        `${name}=${shellWord(
          value
            .split(":")
            .map(/^PATH$|_ENV$/.test(name) ? String : local)
            .join(":"),
        )}`,
    );
  const words = [
    // Its environment stays where the wrapper made it.
    program.includes(sep) ? resolve(cwd, program) : program,
    ...args.map((arg) => arg.replace(/^(--[\w-]+=)?(.*)$/s, (_, option = "", value) => option + local(value))),
  ];
  const move = cwd === root ? [] : ["cd", shellWord(relative(root, cwd)), "&&"];
  return [...move, ...assignments, ...words.map(shellWord)].join(" ");
}
