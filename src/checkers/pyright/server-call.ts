import { parseArgs } from "node:util";
import { messageOf } from "../../errors.ts";
import type { Invocation } from "../call.ts";
import type { Runner } from "../runners.ts";

const valued = { type: "string" } as const;
const flag = { type: "boolean" } as const;

/** The options that a language server can honour, or that change only what is printed. */
const OPTIONS = {
  project: { ...valued, short: "p" },
  pythonpath: valued,
  pythonplatform: valued,
  pythonversion: valued,
  typeshedpath: { ...valued, short: "t" },
  venvpath: { ...valued, short: "v" },
  skipunannotated: flag,
  level: valued,
  warnings: flag,
  outputjson: flag,
  dependencies: flag,
  stats: flag,
  verbose: flag,
  threads: flag,
};

export type Arguments = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;

/** The arguments of a call of pyright, or why a language server cannot stand in for it. */
export function argumentsOf({ args, argsExpand }: Invocation): Arguments | { whyNot: string } {
  if (argsExpand) return { whyNot: "only the shell knows the arguments in test-command" };
  if (args.includes("-")) return { whyNot: "test-command reads its files from standard input" };
  // `--threads` may or may not be followed by a number.
  const words = args.filter((arg, index) => !(args[index - 1] === "--threads" && /^\d+$/.test(arg)));
  try {
    return parseArgs({ args: words, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const option = /'(-[\w-]+)/.exec(messageOf(error))?.[1] ?? "an option in test-command";
    return { whyNot: `the language server has no equivalent of ${option}` };
  }
}

/** The command that starts the language server of the same installation, in the same environment. */
export function serverCommand(call: Invocation, pythonServer: string): string {
  return `${call.prefix}${serverProgram(call, pythonServer)} --stdio`;
}

function serverProgram({ name, prefix, program, python, runner }: Invocation, pythonServer: string): string {
  if (python) return `${python} ${pythonServer}`;
  if (/index\.js\W?$/.test(program)) return program.replace(/index\.js(?=\W?$)/, "langserver.index.js");
  const option = runner && packageOption(runner, prefix);
  if (option) return `${option}=${program} ${name}-langserver`;
  return program.replace(/pyright(?=(\.exe|\.cmd)?\W?$)/i, "$&-langserver");
}

/** A runner that takes a package's name needs it as an option to start another of that package's programs. */
function packageOption({ words, byPackage }: Runner, prefix: string): string | undefined {
  // After `--` it takes no more options.
  if (!byPackage || / (--from|--spec|--package|--)[ =]/.test(prefix)) return undefined;
  if (byPackage === "node") return prefix.includes(" -p ") ? undefined : "--package";
  return words[0] === "pipx" ? "--spec" : "--from";
}
