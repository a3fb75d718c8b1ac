import { join } from "node:path";
import type { Launch } from "../../system/processes.ts";
import type { Report } from "../dialect.ts";
import { type LanguageServer, startLanguageServer } from "../lsp/server.ts";
import { pyrightReport } from "./output.ts";
import { ServerLog } from "./server-log.ts";

export interface ServerSetup {
  readonly command: string;
  /** The folder in which the server looks for its configuration: absolute. */
  readonly workspace: string;
  /** What it is told when it asks for the editor's `python` settings. */
  readonly settings: { readonly analysis: object };
}

export interface Server extends Pick<LanguageServer, "setText" | "stop"> {
  readonly log: ServerLog;
  /** Checks the file, unless neither it nor anything that it imports has changed since it was last asked. */
  reports(path: string, file: string): Promise<Report[]>;
  /**
   * While it checks one file, it notes the errors in what it evaluates of others. Those stay with a file until that is
   * asked about or read anew, whatever has changed in between. This reads it anew, and tells whether that was needed.
   */
  dropLeftovers(path: string): boolean;
}

/** Starts a server that analyses nothing until it is asked, so that no timer stands before an answer. */
export async function startServer({ command, workspace, settings }: ServerSetup, launch: Launch): Promise<Server> {
  const log = new ServerLog();
  const server = await startLanguageServer(launch, {
    command,
    workspace,
    sections: { python: settings, "python.analysis": settings.analysis },
    // With that offer, older pyrights such as 1.1.401 wait for a change before they read their settings.
    fixedFolders: true,
    onLog: (message) => log.add(message),
    // It answers only once it has read its settings. A file opened before that could be checked under the defaults.
    whenReady: ({ pull }) => pull(join(workspace, "ready.py")),
  });
  const texts = new Map<string, string>();
  /** The files that were read anew for the present texts. */
  const fresh = new Set<string>();
  let wasAsked = false;
  function setText(path: string, text: string): void {
    if (texts.get(path) === text) return;
    if (wasAsked) fresh.clear();
    wasAsked = false;
    texts.set(path, text);
    fresh.add(path);
    server.setText(path, text);
  }
  function dropLeftovers(path: string): boolean {
    if (fresh.has(path)) return false;
    fresh.add(path);
    for (const text of ["", texts.get(path) ?? ""]) server.setText(path, text);
    return true;
  }
  async function reports(path: string, file: string): Promise<Report[]> {
    wasAsked = true;
    const { resultId, diagnostics } = await server.pull(path);
    // Its empty list for a file that it has not looked at would pass for a clean one.
    if (resultId === undefined) throw new Error(`its language server did not check ${file}`);
    if (log.hadInternalError) throw new Error("its language server had an internal error");
    return diagnostics.map((diagnostic) => pyrightReport({ ...diagnostic, file }));
  }
  return { log, setText, stop: server.stop, reports, dropLeftovers };
}
