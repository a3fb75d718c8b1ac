import { resolve } from "node:path";
import { loadParser } from "../../python/parser.ts";
import { type Launch, runShell } from "../../system/processes.ts";
import type { Checker, Resident, ResidentLaunch } from "../checker.ts";
import type { Configuration } from "../configuration.ts";
import { asError } from "../dialect.ts";
import type { Invocation } from "../invocation.ts";
import { Lanes } from "../lsp/lanes.ts";
import { START_TIMEOUT_MS } from "../lsp/server.ts";
import { type PyrightName, pyrightWarningsFail } from "./configuration.ts";
import { serverEnvironment } from "./environment.ts";
import { Program } from "./program.ts";
import { Search } from "./search.ts";
import { startServer } from "./server.ts";
import { argumentsOf, serverCommand } from "./server-call.ts";
import { checkedFiles, obstacle, openWorkspace, type Project } from "./workspace.ts";

/** These share the baseline. Further lanes may never be used, so they start with their first question. */
const FIRST_LANES = 2;

/** pyright or basedpyright kept alive as language servers, one a lane. `folder` is where the call runs: absolute. */
export function pyrightResident(
  name: PyrightName,
  call: Invocation,
  folder: string,
  configurations: readonly Configuration[],
): Checker["resident"] {
  const args = argumentsOf(call);
  if ("whyNot" in args) return args;
  const project = { folder, args, configurations };
  const whyNot = obstacle(project, name);
  if (whyNot) return { whyNot };
  const warningsFail = pyrightWarningsFail(name, call.args, configurations);
  return { start: (launch) => start(call, project, warningsFail, launch) };
}

async function start(
  call: Invocation,
  project: Project,
  warningsFail: boolean,
  { root, env, workers: count, signal }: ResidentLaunch,
): Promise<Resident> {
  const workspace = openWorkspace(project);
  const launch = { cwd: root, env: serverEnvironment(env, workspace.scratch) };
  const setup = { ...workspace, command: serverCommand(call) };
  const lanes = new Lanes(signal, (signal) => startServer(setup, { ...launch, signal }));
  const close = async () => {
    await lanes.close();
    workspace.remove();
  };
  try {
    const [version, ...servers] = await Promise.all([
      versionOf(call, { ...launch, signal: lanes.signal }),
      ...Array.from({ length: Math.min(count, FIRST_LANES) }, (_, lane) => lanes.server(lane)),
    ]);
    const log = servers[0]?.log;
    // With two installations on the PATH, the server of one can stand before the command of the other.
    if (log?.product !== `${call.name} ${version}`) {
      throw new Error(`the language server that was found is ${log?.product}, not ${call.name} ${version}`);
    }
    const program = new Program(root, checkedFiles(project, log), await loadParser());
    const search = new Search(program, warningsFail);
    return {
      baseline: (await search.checkUnchanged(servers)).map(asError),
      check: (question) =>
        lanes.answer(question, (server, file, text) => {
          const trial = { server, source: program.fileAt(resolve(root, file)), text };
          return question.errors === "edited-files" ? search.inChangedFile(trial) : search.inProject(trial);
        }),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function versionOf({ prefix, program }: Invocation, launch: Launch): Promise<string> {
  const { stdout } = await runShell(`${prefix}${program} --version`, { ...launch, timeoutMs: START_TIMEOUT_MS });
  return /pyright (\d\S+)/.exec(stdout)?.[1] ?? "of unknown version";
}
