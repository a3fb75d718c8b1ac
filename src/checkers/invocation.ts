import { posix } from "node:path";
import type { Invocation } from "./call.ts";
import { checkerNamed } from "./index.ts";
import { RUNNERS, type Runner } from "./runners.ts";
import { type Step, shellSteps, type Word } from "./shell-steps.ts";

export interface ParsedCommand {
  readonly calls: readonly Invocation[];
  /** Where its steps run, from the project root, the last first: the paths that they print start from one of these. */
  readonly folders: readonly string[];
  /** Each step runs once, in turn, and writes to no file that the command names. So any call can be run apart. */
  readonly isSequence: boolean;
  /** It runs more than checkers, and what sets the shell up for them. */
  readonly hasOtherSteps: boolean;
  /** A step follows a `;` or a line's end. */
  readonly hasSeveralLines: boolean;
}

/** What the steps so far have done to the shell. */
interface Shell {
  folder: string;
  assignments: Record<string, string>;
  /** Shell text that does the same again. */
  setup: string;
}

const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const SETUP_COMMANDS = ["cd", "export", "unset", "set", "source", "."];
/** With one of these, what runs, where or when depends on more than we follow. */
const CONTROL = /^(if|for|while|until|case|function|test|eval|trap|exit|pushd|read|sleep|wait|[[{!].*)$/;

/** Finds the checkers that a shell command calls. */
export function parseCommand(command: string): ParsedCommand {
  const steps = shellSteps(command);
  const notPlain = whyNotPlain(steps);
  const calls: Invocation[] = [];
  const folders: string[] = [];
  const outerShells: Shell[] = [];
  let shell: Shell = { folder: ".", assignments: {}, setup: "" };
  for (const step of steps) {
    if (isSetup(step)) {
      applySetup(step, shell);
      if (step.words.length > 0) shell.setup += `${textOf(step.words)} && `;
    } else {
      const here = structuredClone(shell);
      const call = callIn(step.words, here);
      const { folder, assignments, setup } = here;
      if (call) calls.push({ ...call, folder, assignments, prefix: setup + call.prefix, notPlain });
      folders.unshift(here.folder);
    }
    if (step.joiner === "(") outerShells.push(structuredClone(shell));
    if (step.joiner === ")") shell = outerShells.pop() ?? shell;
  }
  return {
    calls,
    folders: [...new Set([...folders, "."])],
    isSequence: steps.every(isInSequence),
    hasOtherSteps: calls.length === 0 || calls.length < folders.length,
    hasSeveralLines: steps.slice(0, -1).some(({ joiner }) => joiner === ";"),
  };
}

function isInSequence({ words, joiner, redirected }: Step): boolean {
  return !redirected && !["|", "||", "&"].includes(joiner) && !CONTROL.test(words[0]?.value ?? "");
}

function isSetup({ words }: Step): boolean {
  return SETUP_COMMANDS.includes(words[0]?.value ?? "") || words.every((word) => ASSIGNMENT.test(word.text));
}

function applySetup({ words }: Step, shell: Shell): void {
  if (words[0]?.value === "cd") moveTo(words.at(-1)?.value ?? ".", shell);
  if (words[0]?.value === "export") for (const word of words) assign(word, shell);
}

function moveTo(folder: string, shell: Shell): void {
  const path = folder.replaceAll("\\", "/");
  shell.folder = posix.join(/^(\/|[a-z]:)/i.test(path) ? "" : shell.folder, path).replace(/(?<=.)\/$/, "");
}

function assign(word: Word, shell: Shell): boolean {
  const [, name, value = ""] = ASSIGNMENT.exec(word.value) ?? [];
  if (name) shell.assignments[name] = value;
  return name !== undefined;
}

function whyNotPlain(steps: readonly Step[]): string | undefined {
  const last = steps.findLast(({ words }) => words.length > 0);
  if (steps.some((step) => step !== last && !isSetup(step))) return "test-command runs more than one program";
  if (steps.some(({ redirected }) => redirected)) return "test-command redirects its input or output";
  if (!steps.every(isInSequence)) return "test-command is not one plain call";
  if (steps.some(({ words }) => words[0]?.value === "cd" && words.some((word) => word.expands))) {
    return "test-command changes to a folder that only the shell knows";
  }
  return undefined;
}

/** Steps over assignments and runners, noting in `shell` what they change, to the program behind them. */
function callIn(words: readonly Word[], shell: Shell) {
  let runner: Runner | undefined;
  let at = 0;
  for (let word = words[at]; word; word = words[at]) {
    if (assign(word, shell)) {
      at += 1;
      continue;
    }
    const passed = passRunner(words, at, shell);
    if (!passed) break;
    ({ runner, at } = passed);
  }
  if (programName(words[at]) === "make") {
    for (let next = at + 1; next < words.length; next += 1) takeOption(words, next, MAKE, shell);
  }
  const program = checkerAt(words, at, runner);
  if (!program) return undefined;
  const args = words.slice(program.end);
  const launcher = words.slice(0, at);
  // `uv run -m mypy` is short for `uv run python -m mypy`.
  const runnerOnly = launcher.filter(({ value }) => runner?.words[0] !== "uv" || !["-m", "--module"].includes(value));
  const python = runnerOnly.length < launcher.length ? "python" : program.python;
  return {
    name: program.name,
    prefix: runnerOnly.map(({ text }) => `${text} `).join(""),
    program: python ? `${python} -m ${program.name}` : textOf(words.slice(at, program.end)),
    python,
    runner,
    args: args.map(({ value }) => value),
    argsText: textOf(args),
    argsExpand: args.some(({ expands }) => expands),
  };
}

const MAKE: Runner = { words: ["make"], folderOptions: ["-C", "--directory"] };

/** The runner that starts at `start`, and the place of the word after its options. */
function passRunner(words: readonly Word[], start: number, shell: Shell): { runner: Runner; at: number } | undefined {
  for (const runner of RUNNERS.filter(({ words: [name] }) => name === programName(words[start]))) {
    const trial = { ...shell };
    const subcommands = runner.words.slice(1);
    let at = start + 1;
    for (let word = words[at]; word; word = words[at]) {
      // hatch picks from a matrix with words such as `+py=3.12`.
      if (/^[-+]/.test(word.value)) at = takeOption(words, at, runner, trial);
      else if (word.value === subcommands[0]) at += subcommands.splice(0, 1).length;
      else break;
    }
    if (subcommands.length > 0) continue;
    shell.folder = trial.folder;
    return { runner, at: at + (runner.operands ?? 0) };
  }
  return undefined;
}

/** Returns the place after the option and its value. */
function takeOption(words: readonly Word[], at: number, runner: Runner, shell: Shell): number {
  const [, option = "", attached] = /^(--[^=]*|-.)=?(.+)?$/s.exec(words[at]?.value ?? "") ?? [];
  const setsFolder = runner.folderOptions?.includes(option);
  if (setsFolder) moveTo(attached ?? words[at + 1]?.value ?? ".", shell);
  return at + (attached === undefined && (setsFolder || runner.valued?.includes(option)) ? 2 : 1);
}

function checkerAt(words: readonly Word[], at: number, runner: Runner | undefined) {
  const program = programName(words[at]);
  if (/^(python[\d.]*t?|pypy[\d.]*|py)$/.test(program)) {
    let flag = at + 1;
    while (/^-[^mc]/.test(words[flag]?.value ?? "")) flag += ["-X", "-W"].includes(words[flag]?.value ?? "") ? 2 : 1;
    const [, attached] = /^-m(.*)/.exec(words[flag]?.value ?? "") ?? [];
    const name = checkerNamed(attached === "" ? words[flag + 1]?.value : attached)?.name;
    return name && { name, end: flag + (attached ? 1 : 2), python: textOf(words.slice(at, flag)) };
  }
  if (program === "node") {
    const name = checkerNamed(/(\w+)[\\/]index\.js$/.exec(words[at + 1]?.value ?? "")?.[1])?.name;
    return name && { name, end: at + 2 };
  }
  // Runners take `mypy@1.10` or `mypy==1.10` for a version, and hatch `types:mypy` for an environment.
  const name = checkerNamed(runner ? program.replace(/^[\w.-]*:|[@=<>~[].*/g, "") : program)?.name;
  return name && { name, end: at + 1 };
}

function programName(word: Word | undefined): string {
  return (word?.value ?? "").replace(/^.*[\\/]|\.(exe|cmd)$/gis, "");
}

function textOf(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(" ");
}
