import { loadParser } from "../../python/parser.ts";
import { type Launch, runShell } from "../../system/processes.ts";
import { answeringAhead } from "../ahead.ts";
import type { Invocation } from "../call.ts";
import type { Checker, CheckerError, Resident, ResidentLaunch } from "../checker.ts";
import type { Configuration } from "../configuration.ts";
import { asError } from "../dialect.ts";
import { ServerPool } from "../lsp/pool.ts";
import { START_TIMEOUT_MS } from "../lsp/server.ts";
import { serverEnvironment } from "./environment.ts";
import { onFirstUntilLoaded } from "./loading.ts";
import { Program } from "./program.ts";
import { Search } from "./search.ts";
import { startServer } from "./server.ts";
import { argumentsOf, serverCommand } from "./server-call.ts";
import { sharedTexts } from "./sharing.ts";
import type { PyrightVariant } from "./variant.ts";
import { type ConfiguredCall, checkedFiles, obstacle, openWorkspace } from "./workspace.ts";

export interface PyrightCall {
  readonly variant: PyrightVariant;
  readonly call: Invocation;
  /** Where it runs: absolute. */
  readonly folder: string;
  readonly configurations: readonly Configuration[];
  readonly warningsFail: boolean;
}

/**
 * So many servers share the baseline, where that leaves a core to the command's. Further workers may never be used, so
 * their servers start with their first question.
 */
const FIRST_WORKERS = 2;

/** pyright or a fork of it, kept alive as language servers, one a worker. */
export function pyrightResident(setup: PyrightCall): Checker["resident"] {
  const { call, folder, configurations } = setup;
  const args = argumentsOf(call);
  if ("whyNot" in args) return args;
  const configured = { folder, args, configurations };
  const whyNot = obstacle(configured);
  return whyNot ? { whyNot } : { start: (launch) => start(setup, configured, launch) };
}

async function start(
  { variant, call, warningsFail }: PyrightCall,
  configured: ConfiguredCall,
  { root, env, workers, signal }: ResidentLaunch,
): Promise<Resident> {
  const workspace = openWorkspace(configured);
  const launch = { cwd: root, env: serverEnvironment(env, workspace.scratch) };
  const setup = { ...workspace, command: serverCommand(call, variant.pythonServer) };
  const pool = new ServerPool(signal, (signal) => startServer(setup, { ...launch, signal }));
  const close = async () => {
    await pool.close();
    workspace.remove();
  };
  try {
    const [version, ...servers] = await Promise.all([
      versionOf(call, { ...launch, signal: pool.signal }),
      ...Array.from({ length: Math.max(1, Math.min(workers - 1, FIRST_WORKERS)) }, (_, worker) => pool.server(worker)),
    ]);
    const log = servers[0]?.log;
    // With two installations on the PATH, the server of one can stand before the command of the other.
    if (log?.product !== `${call.name} ${version}`) {
      throw new Error(`the language server that was found is ${log?.product}, not ${call.name} ${version}`);
    }
    const program = new Program(root, checkedFiles(configured, log), await loadParser());
    const search = new Search(program, warningsFail);
    const check = onFirstUntilLoaded(servers.length, (question) =>
      pool.answer(question, (server) => search.newErrors(server, question)),
    );
    return {
      baseline: (await search.checkUnchanged(servers)).map(asError),
      filesRead: servers.flatMap(({ log }) => [...log.loaded]),
      ...answeringAhead(check),
      async screen({ file, texts, isOver, ...turn }) {
        const source = program.fileAt(file);
        const found = texts.map((): CheckerError[] => []);
        for (const shared of sharedTexts(program, source, texts)) {
          if (isOver?.()) break;
          const answer = await check({ ...turn, texts: new Map([[file, shared.text]]), errors: "planted" });
          if (answer.is === "inconclusive") break;
          // Broken code can spoil what is said of other functions.
          const errors = answer.is === "passed" || answer.errors.some(({ broken }) => broken) ? [] : answer.errors;
          for (const { index, definition } of shared.sharers) {
            found[index] = errors.filter(({ line }) => definition.first <= line && line <= definition.last);
          }
        }
        return found;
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
