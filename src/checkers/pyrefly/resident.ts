import { dirname, resolve } from "node:path";
import type { Environment } from "../../system/processes.ts";
import type { Invocation } from "../call.ts";
import type { Checker, Resident, ResidentLaunch } from "../checker.ts";
import type { Configuration } from "../configuration.ts";
import { asError } from "../dialect.ts";
import { whyNotServed } from "../lsp/call.ts";
import { CheckedFiles } from "../lsp/checked-files.ts";
import { ServerPool } from "../lsp/pool.ts";
import { foldersToMirror } from "./mirror.ts";
import { startServer } from "./server.ts";
import { askSetup } from "./setup.ts";

export interface PyreflyCall {
  readonly call: Invocation;
  readonly configuration: Configuration | undefined;
  /** Each option of `check` can also be set by one of these. */
  readonly variables: Environment;
}

const HARMLESS_OPTION =
  /^(-j\d*|--(threads|color|output-format|progress-bar|summary|summarize-errors|count-errors))(=|$)/;
const OPTION_VARIABLE = /^PYREFLY_(?!(THREADS|COLOR|OUTPUT_FORMAT|STACK_SIZE)$)/;
/** With these, the command and the server do not report the same errors. The server hides a closed file's warnings. */
const UNSERVED_SETTINGS = ["min-severity", "only", "baseline", "build-system", "extra-file-extensions"];

/** pyrefly kept alive as language servers, one a worker. */
export function pyreflyResident({ call, configuration, variables }: PyreflyCall): Checker["resident"] {
  const variable = Object.keys(variables).find((name) => OPTION_VARIABLE.test(name));
  if (variable) return { whyNot: `the language server does not heed ${variable}; put it in the configuration file` };
  const whyNot = whyNotServed(call, HARMLESS_OPTION);
  if (whyNot) return { whyNot };
  if (!configuration) return { whyNot: 'the language server needs a configuration, which "pyrefly init" writes' };
  return { start: (launch) => start(call, configuration, launch) };
}

async function start(call: Invocation, { path, values }: Configuration, launch: ResidentLaunch): Promise<Resident> {
  const { root, env, signal } = launch;
  const program = call.prefix + call.program;
  const setup = await askSetup(program, call.args.slice(1), { cwd: root, env, signal });
  if (setup.configurationPath !== path) throw new Error(`the checked files have a configuration of their own`);
  const unserved = UNSERVED_SETTINGS.find((key) => (setup.settings[key] ?? "error") !== "error");
  if (unserved) throw new Error(`its language server does not follow the command in the setting ${unserved}`);

  const files = new CheckedFiles(root, setup.files);
  const importPaths = [...setup.searchPath, ...setup.importRoot, ...setup.sitePackages];
  const folders = foldersToMirror([path, ...setup.files], importPaths);
  const pool = new ServerPool(signal, (signal) =>
    startServer({ program, values, setup, folders }, { cwd: root, env, signal }),
  );
  try {
    return {
      baseline: (await files.checkUnchanged(await pool.server(0))).map(asError),
      async check(question) {
        const stray = [...question.texts.keys()].find((file) => !folders.all.has(dirname(resolve(root, file))));
        if (stray) return { is: "inconclusive", why: `test-command checks nothing in ${dirname(stray)}` };
        return pool.answer(question, (server) => files.newErrors(server, question));
      },
      close: () => pool.close(),
    };
  } catch (error) {
    await pool.close();
    throw error;
  }
}
