import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { runShell } from "../../system/processes.ts";
import type { Checker, Question, Resident, ResidentLaunch } from "../checker.ts";
import { asError, type Report } from "../dialect.ts";
import type { Invocation } from "../invocation.ts";
import { changedErrors, movedErrors } from "../known-errors.ts";
import { ServerPool } from "../lsp/pool.ts";
import { type LanguageServer, startLanguageServer } from "../lsp/server.ts";
import { printedLines } from "../printed-text.ts";
import { pathsFrom, projectPath } from "../project-paths.ts";
import { tyDialect, tyReport } from "./output.ts";

export interface TyCall {
  readonly call: Invocation;
  /** Where it runs: absolute. */
  readonly folder: string;
  readonly warningsFail: boolean;
}

/** A survivor costs a request for every file, and beyond this many we have not seen that beat a plain run. */
const MOST_FILES = 500;
/** Options that change only what is printed or which exit code it gives. A server takes no others. */
const HARMLESS_OPTION = /^--(output-format|color|no-progress|error-on-warning|exit-zero-on-warning)(=|$)/;

/** ty kept alive as language servers, one a worker. */
export function tyResident(setup: TyCall): Checker["resident"] {
  const { args, argsExpand } = setup.call;
  if (argsExpand) return { whyNot: "only the shell knows the arguments in test-command" };
  if (args[0] !== "check") return { whyNot: 'test-command does not start with the "check" subcommand' };
  const words = args.slice(1).filter((_, index) => !/^--(output-format|color)$/.test(args[index] ?? ""));
  const option = words.find((word) => word.startsWith("-") && !HARMLESS_OPTION.test(word));
  if (option) return { whyNot: `the language server has no equivalent of ${option}; put it in the configuration file` };
  return { start: (launch) => start(setup, launch) };
}

async function start({ call, folder, warningsFail }: TyCall, { root, env, signal }: ResidentLaunch): Promise<Resident> {
  const program = call.prefix + call.program;
  const command = `${program} server`;
  const counts = ({ warning }: { warning: boolean }) => warningsFail || !warning;
  const pool = new ServerPool(signal, (signal) =>
    startLanguageServer({ cwd: root, env, signal }, { command, workspace: folder }),
  );
  try {
    const verbose = `${program} ${call.argsText} -vv`;
    const { stdout, stderr } = await runShell(verbose, { cwd: root, env, signal });
    const files = new Files(checkedFiles(stderr), async (server, path) => {
      const { diagnostics } = await server.pull(path);
      return diagnostics.filter(counts).map((diagnostic) => tyReport({ ...diagnostic, file: projectPath(root, path) }));
    });
    // The server words its messages differently, so the baseline is given in the command's words.
    const printed = tyDialect.reports(stdout, pathsFrom(root, [call.folder])).filter(counts);
    const pulled = await files.checkUnchanged(await pool.server(0));
    if (placesOf(printed) !== placesOf(pulled))
      throw new Error("its language server finds other errors than the command");
    return {
      baseline: printed.map(asError),
      check: (question) => pool.answer(question, (server) => files.newErrors(server, root, question)),
      close: () => pool.close(),
    };
  } catch (error) {
    await pool.close();
    throw error;
  }
}

/** Only ty knows how its exclusions, ignore files and arguments combine, and it names each file in its debug log. */
function checkedFiles(debugLog: string): string[] {
  const paths = new Set(printedLines(debugLog).flatMap((line) => / DEBUG Checking file '(.+)'$/.exec(line)?.[1] ?? []));
  if (paths.size === 0) throw new Error("this version does not list the files that it checks");
  if ([...paths].some((path) => path.endsWith(".ipynb"))) throw new Error("it also checks notebooks");
  if (paths.size > MOST_FILES) throw new Error(`it is not kept alive for more than ${MOST_FILES} files`);
  return [...paths].sort();
}

function placesOf(reports: readonly Report[]): string {
  return reports
    .map(({ file, line, code }) => `${file}:${line}:${code}`)
    .sort()
    .join("\n");
}

type ErrorsIn = (server: LanguageServer, path: string) => Promise<Report[]>;

/** The checked files as they were at the start, by absolute path. The server knows which of them a change affects. */
class Files {
  readonly #texts: Map<string, string>;
  readonly #baseline = new Map<string, Report[]>();
  readonly #errorsIn: ErrorsIn;

  constructor(paths: readonly string[], errorsIn: ErrorsIn) {
    this.#texts = new Map(paths.map((path) => [path, readFileSync(path, "utf8")]));
    this.#errorsIn = errorsIn;
  }

  async checkUnchanged(server: LanguageServer): Promise<Report[]> {
    // An editor is spared some files that the command is told to check, so each must show a planted error first.
    for (const path of this.#texts.keys()) server.setText(path, "typemut_undefined\n");
    for (const path of this.#texts.keys()) {
      if ((await this.#errorsIn(server, path)).length === 0) throw new Error(`its language server ignores ${path}`);
    }
    for (const [path, text] of this.#texts) server.setText(path, text);
    for (const path of this.#texts.keys()) this.#baseline.set(path, await this.#errorsIn(server, path));
    return [...this.#baseline.values()].flat();
  }

  /** The edited files come first, since they are the likeliest to have one. */
  async newErrors(server: LanguageServer, root: string, { texts, errors }: Question): Promise<Report[]> {
    const edited = new Map([...texts].map(([file, text]) => [resolve(root, file), text]));
    for (const path of edited.keys()) if (!this.#texts.has(path)) this.#texts.set(path, readFileSync(path, "utf8"));
    for (const [path, original] of this.#texts) server.setText(path, edited.get(path) ?? original);
    const found: Report[] = [];
    for (const path of new Set([...edited.keys(), ...(errors === "edited-files" ? [] : this.#baseline.keys())])) {
      const baseline = this.#baseline.get(path);
      if (!baseline) continue;
      const after = edited.get(path);
      const known = movedErrors(baseline, () =>
        after === undefined ? undefined : [this.#texts.get(path) ?? "", after],
      );
      found.push(...changedErrors(await this.#errorsIn(server, path), known));
      if (errors === "first" && found.some(({ broken }) => !broken)) break;
    }
    return found;
  }
}
