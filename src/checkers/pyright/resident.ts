import { setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import { type Launch, runShell } from "../../system/processes.ts";
import type { Checker, Resident, ResidentLaunch } from "../checker.ts";
import type { Configuration } from "../configuration.ts";
import { asError } from "../dialect.ts";
import type { Invocation } from "../invocation.ts";
import { projectPath } from "../project-paths.ts";
import { type PyrightName, pyrightWarningsFail } from "./configuration.ts";
import { Lane } from "./lane.ts";
import { withFollowOnsBroken } from "./output.ts";
import { Search } from "./search.ts";
import { type Server, startServer } from "./server.ts";
import { argumentsOf, serverCommand } from "./server-call.ts";
import { checkedFiles, obstacle, openWorkspace, type Project } from "./workspace.ts";

/** For a server to answer its first request. Checking the project may then take as long as it needs. */
const START_TIMEOUT_MS = 120_000;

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
  { root, env, lanes: count, signal }: ResidentLaunch,
): Promise<Resident> {
  const workspace = openWorkspace(project);
  const closing = new AbortController();
  const launch: Launch = {
    cwd: root,
    env: {
      ...env,
      // A server that is killed leaves its temporary files behind.
      TMPDIR: workspace.scratch,
      TEMP: workspace.scratch,
      // PyPI's wrapper would otherwise ask the network whether it is up to date.
      PYRIGHT_PYTHON_IGNORE_WARNINGS: "1",
    },
    signal: AbortSignal.any([signal, closing.signal]),
  };
  setMaxListeners(0, launch.signal);
  const setup = { ...workspace, command: serverCommand(call), startTimeoutMs: START_TIMEOUT_MS };
  const lanes = Array.from({ length: count }, () => new Lane(() => startServer(setup, launch)));
  const close = async () => {
    closing.abort();
    await Promise.all(lanes.map((lane) => lane.close()));
    workspace.remove();
  };
  try {
    const [version, ...servers] = await Promise.all([versionOf(call, launch), ...lanes.map((lane) => lane.server())]);
    const log = servers[0]?.log ?? [];
    requireVersion(log, call.name, version);
    const files = checkedFiles(project, log).map((path) => {
      return { path, file: projectPath(root, path), text: readFileSync(path, "utf8") };
    });
    const search = new Search(root, files, warningsFail);
    return {
      baseline: withFollowOnsBroken(await search.checkUnchanged(servers)).map(asError),
      async check({ lane, file, text, timeoutMs }) {
        const work = (server: Server) => search.newErrors(server, file, text);
        return (await lanes[lane]?.answer(work, timeoutMs)) ?? { is: "doubtful", why: `there is no lane ${lane}` };
      },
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

/** With two installations on the PATH, the server of one can stand before the command of the other. */
function requireVersion(serverLog: readonly string[], name: string, version: string): void {
  if (serverLog.some((line) => line.toLowerCase().startsWith(`${name} language server ${version} `))) return;
  throw new Error(`the ${name}-langserver that was found does not belong to ${name} ${version}`);
}
