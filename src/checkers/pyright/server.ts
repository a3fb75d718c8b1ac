import { pathToFileURL } from "node:url";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-jsonrpc/node";
import * as z from "zod/mini";
import { messageOf } from "../../errors.ts";
import { killGroup, type Launch, startShell } from "../../system/processes.ts";
import type { Report } from "../dialect.ts";
import { pyrightReport } from "./output.ts";
import { ServerLog } from "./server-log.ts";

// The Language Server Protocol stops here.

export interface ServerSetup {
  readonly command: string;
  /** The folder in which the server looks for its configuration: absolute. */
  readonly workspace: string;
  /** What it is told when it asks for the editor's `python` settings. */
  readonly settings: { readonly analysis: object };
  readonly startTimeoutMs: number;
}

export interface Server {
  readonly log: ServerLog;
  /** Has it use this text for a file from now on, whatever is on the disk. Paths are absolute. */
  setText(path: string, text: string): void;
  /** Checks the file, unless neither it nor anything that it imports has changed since it was last asked. */
  reports(path: string, file: string): Promise<Report[]>;
  /** Whatever is waiting for it then rejects with this reason. */
  stop(reason: string): Promise<void>;
}

const SEVERITY = { error: 1, warning: 2 };

const pulled = z.object({
  // Without it the server has not looked at the file, and its empty list would pass for a clean one.
  resultId: z.string(),
  items: z.array(
    z.object({
      range: z.object({ start: z.object({ line: z.int() }) }),
      severity: z.optional(z.int()),
      code: z.optional(z.string()),
      message: z.string(),
    }),
  ),
});

/** Starts a language server that analyses nothing until it is asked, so that no timer stands before an answer. */
export async function startServer(setup: ServerSetup, launch: Launch): Promise<Server> {
  const { connection, request, stop } = connect(setup.command, launch);
  const log = new ServerLog();
  connection.onNotification("window/logMessage", ({ message }: { message: string }) => log.add(message));
  const sections: Record<string, object> = { python: setup.settings, "python.analysis": setup.settings.analysis };
  connection.onRequest("workspace/configuration", ({ items }: { items: { section: string }[] }) =>
    items.map(({ section }) => sections[section] ?? null),
  );
  connection.onRequest(() => null);
  connection.listen();

  // A notification that cannot be sent shows as a failure of the next request.
  const notify = (method: string, params: object) => void connection.sendNotification(method, params).catch(() => {});
  const pull = (path: string) => request("textDocument/diagnostic", { textDocument: { uri: uriOf(path) } });
  const timer = setTimeout(stop, setup.startTimeoutMs, "its language server did not start in time");
  try {
    await request("initialize", initializeParams(setup.workspace));
    notify("initialized", {});
    // It answers only once it has read its settings. A file opened before that could be checked under the defaults.
    await pull(`${setup.workspace}/ready.py`);
  } catch (error) {
    await stop(messageOf(error));
    throw error;
  } finally {
    clearTimeout(timer);
  }

  const texts = new Map<string, string>();
  let version = 0;
  return {
    log,
    stop,
    setText(path, text) {
      const before = texts.get(path);
      if (before === text) return;
      texts.set(path, text);
      version += 1;
      const textDocument = { uri: uriOf(path), version };
      if (before !== undefined) notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
      else notify("textDocument/didOpen", { textDocument: { ...textDocument, languageId: "python", text } });
    },
    async reports(path, file) {
      const { data } = pulled.safeParse(await pull(path));
      if (!data) throw new Error(`its language server did not check ${file}`);
      if (log.hadInternalError) throw new Error("it had an internal error");
      return data.items
        .filter(({ severity = SEVERITY.error }) => severity <= SEVERITY.warning)
        .sort((a, b) => a.range.start.line - b.range.start.line)
        .map(({ range, severity, code = "", message }) =>
          pyrightReport({ file, line: range.start.line + 1, code, message, warning: severity === SEVERITY.warning }),
        );
    },
  };
}

function connect(command: string, launch: Launch) {
  const child = startShell(command, launch);
  let lastWords = "";
  let stoppedFor: string | undefined;
  child.stderr.on("data", (chunk: Buffer) => {
    lastWords = (lastWords + chunk.toString()).slice(-300);
  });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const ended = new Promise<void>((resolve) => {
    child.once("error", () => resolve());
    child.once("exit", () => resolve());
  }).then(() => connection.dispose());
  const stop = (reason: string) => {
    stoppedFor ??= reason;
    killGroup(child);
    return ended;
  };
  async function request(method: string, params: object): Promise<unknown> {
    try {
      return await connection.sendRequest(method, params);
    } catch (error) {
      throw new Error(stoppedFor ?? `its language server failed: ${lastWords.trim() || messageOf(error)}`);
    }
  }
  return { connection, request, stop };
}

function initializeParams(workspace: string) {
  return {
    // It ends itself once this process has gone, even after a SIGKILL.
    processId: process.pid,
    rootUri: uriOf(workspace),
    workspaceFolders: [{ uri: uriOf(workspace), name: "project" }],
    capabilities: {
      workspace: { configuration: true },
      textDocument: { diagnostic: { dynamicRegistration: true } },
    },
  };
}

function uriOf(path: string): string {
  return pathToFileURL(path).href;
}
