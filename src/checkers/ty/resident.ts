import { runShell } from "../../system/processes.ts";
import type { Invocation } from "../call.ts";
import type { Checker, Resident, ResidentLaunch } from "../checker.ts";
import { asError, type Report } from "../dialect.ts";
import { whyNotServed } from "../lsp/call.ts";
import { CheckedFiles, type FileChecker } from "../lsp/checked-files.ts";
import { ServerPool } from "../lsp/pool.ts";
import { startLanguageServer } from "../lsp/server.ts";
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
/** Options that change only what is printed or which exit code it gives. */
const HARMLESS_OPTION = /^--(output-format|color|no-progress|error-on-warning|exit-zero-on-warning)(=|$)/;

/** ty kept alive as language servers, one a worker. */
export function tyResident(setup: TyCall): Checker["resident"] {
  const whyNot = whyNotServed(setup.call, HARMLESS_OPTION);
  return whyNot ? { whyNot } : { start: (launch) => start(setup, launch) };
}

async function start({ call, folder, warningsFail }: TyCall, { root, env, signal }: ResidentLaunch): Promise<Resident> {
  const program = call.prefix + call.program;
  const command = `${program} server`;
  const counts = ({ warning }: { warning: boolean }) => warningsFail || !warning;
  const pool = new ServerPool(signal, async (signal): Promise<FileChecker> => {
    const { setText, stop, pull } = await startLanguageServer(
      { cwd: root, env, signal },
      { command, workspace: folder },
    );
    async function reports(path: string): Promise<Report[]> {
      const { diagnostics } = await pull(path);
      return diagnostics.filter(counts).map((diagnostic) => tyReport({ ...diagnostic, file: projectPath(root, path) }));
    }
    return { setText, stop, reports };
  });
  try {
    const verbose = `${program} ${call.argsText} -vv`;
    const { stdout, stderr } = await runShell(verbose, { cwd: root, env, signal });
    const files = new CheckedFiles(root, checkedPaths(stderr));
    // The server words its messages differently, so the baseline is given in the command's words.
    const printed = tyDialect.reports(stdout, pathsFrom(root, [call.folder])).filter(counts);
    const pulled = await files.checkUnchanged(await pool.server(0));
    if (placesOf(printed) !== placesOf(pulled))
      throw new Error("its language server finds other errors than the command");
    return {
      baseline: printed.map(asError),
      check: (question) => pool.answer(question, (server) => files.newErrors(server, question)),
      close: () => pool.close(),
    };
  } catch (error) {
    await pool.close();
    throw error;
  }
}

/** Only ty knows how its exclusions, ignore files and arguments combine, and it names each file in its debug log. */
function checkedPaths(debugLog: string): string[] {
  const paths = new Set(printedLines(debugLog).flatMap((line) => / DEBUG Checking file '(.+)'$/.exec(line)?.[1] ?? []));
  if (paths.size === 0) throw new Error("this version does not list the files that it checks");
  if (paths.size > MOST_FILES) throw new Error(`it is not kept alive for more than ${MOST_FILES} files`);
  return [...paths].sort();
}

function placesOf(reports: readonly Report[]): string {
  return reports
    .map(({ file, line, code }) => `${file}:${line}:${code}`)
    .sort()
    .join("\n");
}
