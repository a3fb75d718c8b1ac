import { fileURLToPath, pathToFileURL } from "node:url";
import { createMessageConnection, ResponseError, StreamMessageReader, StreamMessageWriter } from "vscode-jsonrpc/node";
import * as z from "zod/mini";
import { messageOf } from "../../errors.ts";
import { killGroup, type Launch, startShell } from "../../system/processes.ts";
import type { Report } from "../dialect.ts";

// The Language Server Protocol stops here.

export interface LanguageServerSetup {
  readonly command: string;
  /** The folder in which the server looks for its configuration: absolute. */
  readonly workspace: string;
  /** What it is told when it asks for the editor's settings, by section. */
  readonly sections?: Readonly<Record<string, object>>;
  /** We do not offer to report changes of folders to it. */
  readonly fixedFolders?: boolean;
  onLog?(message: string): void;
  /** Called with all of a file's errors and warnings, whenever it sends them unasked. */
  onPublished?(path: string, diagnostics: Diagnostic[]): void;
  /** Resolves once it may be given files. */
  whenReady?(server: LanguageServer): Promise<unknown>;
}

export type Diagnostic = Omit<Report, "file" | "broken">;

/** Paths are absolute. */
export interface LanguageServer {
  /** Has it use this text for a file from now on, whatever is on the disk. */
  setText(path: string, text: string): void;
  /** A file's errors and warnings, in the order of their lines. */
  pull(path: string): Promise<{ resultId: string | undefined; diagnostics: Diagnostic[] }>;
  /** Tells it that these files have changed on the disk. */
  announce(paths: readonly string[]): void;
  /** Resolves once its process has gone, with the reason. */
  readonly ended: Promise<string>;
  /** Whatever is waiting for it then rejects with this reason. */
  stop(reason: string): Promise<void>;
}

/** For a server to answer its first request. Checking the project may then take as long as it needs. */
export const START_TIMEOUT_MS = 120_000;
/** With these codes a server drops a request because its own state changed under it. */
const CANCELLED = [-32800, -32801, -32802];
const MOST_TRIES = 10;
const SEVERITY = { error: 1, warning: 2 };
const FILE_CHANGED = 2;

const items = z.array(
  z.object({
    range: z.object({ start: z.object({ line: z.int() }) }),
    severity: z._default(z.int(), SEVERITY.error),
    code: z._default(z.string(), ""),
    message: z.string(),
  }),
);
const pulled = z.object({ resultId: z.optional(z.string()), items });
const published = z.object({ uri: z.string(), diagnostics: items });

/** What older pyrights, such as 1.1.405, answer for a file that they do not know. Newer ones give an empty list. */
const unknownFile = z.strictObject({ kind: z.literal("unchanged") });

export async function startLanguageServer(launch: Launch, setup: LanguageServerSetup): Promise<LanguageServer> {
  const { connection, request, stop, ended } = connect(setup.command, launch);
  connection.onNotification("window/logMessage", ({ message }: { message: string }) => setup.onLog?.(message));
  connection.onNotification("textDocument/publishDiagnostics", (params: unknown) => {
    if (!setup.onPublished) return;
    const { data } = published.safeParse(params);
    if (data) setup.onPublished(fileURLToPath(data.uri), diagnosticsOf(data.diagnostics));
    else void stop("its language server sent diagnostics that cannot be read");
  });
  connection.onRequest("workspace/configuration", ({ items }: { items: { section: string }[] }) =>
    items.map(({ section }) => setup.sections?.[section] ?? null),
  );
  connection.onRequest(() => null);
  connection.listen();

  // A notification that cannot be sent shows as a failure of the next request.
  const notify = (method: string, params: object) => void connection.sendNotification(method, params).catch(() => {});
  const texts = new Map<string, string>();
  let version = 0;
  const server: LanguageServer = {
    stop,
    ended,
    announce(paths) {
      notify("workspace/didChangeWatchedFiles", {
        changes: paths.map((path) => ({ uri: uriOf(path), type: FILE_CHANGED })),
      });
    },
    setText(path, text) {
      const before = texts.get(path);
      if (before === text) return;
      texts.set(path, text);
      version += 1;
      const textDocument = { uri: uriOf(path), version };
      if (before !== undefined) notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
      else notify("textDocument/didOpen", { textDocument: { ...textDocument, languageId: "python", text } });
    },
    pull: async (path) => readPulled(await request("textDocument/diagnostic", { textDocument: { uri: uriOf(path) } })),
  };

  const timer = setTimeout(stop, START_TIMEOUT_MS, "its language server did not start in time");
  try {
    await request("initialize", initializeParams(setup));
    notify("initialized", {});
    await setup.whenReady?.(server);
    return server;
  } catch (error) {
    await stop(messageOf(error));
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

function readPulled(answer: unknown) {
  if (unknownFile.safeParse(answer).success) return { resultId: undefined, diagnostics: [] };
  const { data } = pulled.safeParse(answer);
  if (!data) throw new Error("its language server did not answer with diagnostics");
  return { resultId: data.resultId, diagnostics: diagnosticsOf(data.items) };
}

function diagnosticsOf(sent: z.infer<typeof items>): Diagnostic[] {
  return sent
    .filter(({ severity }) => severity <= SEVERITY.warning)
    .map(({ range, severity, code, message }) => {
      return { line: range.start.line + 1, code, message, warning: severity === SEVERITY.warning };
    })
    .sort((a, b) => a.line - b.line);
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
  const failure = (otherwise: string) => stoppedFor ?? `its language server failed: ${lastWords.trim() || otherwise}`;
  async function request(method: string, params: object, triesLeft = MOST_TRIES): Promise<unknown> {
    try {
      return await connection.sendRequest(method, params);
    } catch (error) {
      const wasCancelled = error instanceof ResponseError && CANCELLED.includes(error.code);
      if (wasCancelled && triesLeft > 1) return request(method, params, triesLeft - 1);
      throw new Error(failure(messageOf(error)));
    }
  }
  return { connection, request, stop, ended: ended.then(() => failure("it ended")) };
}

function initializeParams({ workspace, fixedFolders }: LanguageServerSetup) {
  return {
    // It ends itself once this process has gone, even after a SIGKILL.
    processId: process.pid,
    rootUri: uriOf(workspace),
    workspaceFolders: [{ uri: uriOf(workspace), name: "project" }],
    capabilities: {
      workspace: { configuration: true, workspaceFolders: !fixedFolders },
      textDocument: { diagnostic: { dynamicRegistration: true } },
    },
  };
}

function uriOf(path: string): string {
  return pathToFileURL(path).href;
}
