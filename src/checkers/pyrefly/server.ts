import { dirname, join } from "node:path";
import type { Launch } from "../../system/processes.ts";
import { textOnDisk } from "../../system/text-file.ts";
import type { Table } from "../../table.ts";
import { type FileChecker, UNDEFINED_NAME } from "../lsp/checked-files.ts";
import { type Diagnostic, START_TIMEOUT_MS, startLanguageServer } from "../lsp/server.ts";
import { projectPath } from "../project-paths.ts";
import { Mirror, type MirroredFolders } from "./mirror.ts";
import { configure, differenceBetween } from "./mirror-configuration.ts";
import { pyreflyReport } from "./output.ts";
import { askSetup, type Setup } from "./setup.ts";

// pyrefly reads an imported module from the disk even while it is open, so each server has a mirror of the project in
// which edits are written. The project's files stay closed: an open one would be checked, and kept in memory, twice.

export interface ServedProject {
  /** Shell text that starts pyrefly. */
  readonly program: string;
  /** Its configuration, as written. */
  readonly values: Table;
  readonly setup: Setup;
  readonly folders: MirroredFolders;
}

export async function startServer(project: ServedProject, launch: Launch): Promise<FileChecker> {
  const mirror = new Mirror(project.folders);
  try {
    mirror.fill();
    const server = await serve(mirror, project, launch);
    return { ...server, stop: (reason) => server.stop(reason).finally(() => mirror.remove()) };
  } catch (error) {
    mirror.remove();
    throw error;
  }
}

async function serve(mirror: Mirror, { program, values, setup, folders }: ServedProject, launch: Launch) {
  const folder = dirname(setup.configurationPath);
  /** The server checks a project once a file of it is open. */
  const opened = join(folder, "typemut_opened.py");
  /** It does not say when it has caught up with the disk. So each change also changes the error in this file. */
  const counter = join(folder, "typemut_counter.py");
  for (const path of [opened, counter]) mirror.write(path, "");
  const wanted = { ...setup, files: [...setup.files, opened, counter].sort() };
  const mirrored = await askSetup(program, ["--config", configure(mirror, values, wanted)], launch);
  const difference = differenceBetween(wanted, mirrored, mirror);
  if (difference) throw new Error(`a copy of the project would differ in its setting of ${difference}`);

  const published = new Map<string, Diagnostic[]>();
  let changes = 0;
  let onCaughtUp: (failure?: string) => void = () => {};
  const server = await startLanguageServer(launch, {
    command: `${program} lsp --workspace-indexing-limit 0`,
    workspace: mirror.twinOf(folders.top),
    sections: { python: { pyrefly: { diagnosticMode: "workspace" } } },
    onPublished(twin, diagnostics) {
      const path = mirror.toProject(twin);
      published.set(path, diagnostics);
      if (path === counter && diagnostics.some(({ message }) => message.includes(`_${changes}\``))) onCaughtUp();
    },
  });
  void server.ended.then((why) => onCaughtUp(why));

  const texts = new Map<string, string>();
  const unannounced = new Set([counter]);
  function setText(path: string, text: string): void {
    const before = texts.get(path) ?? textOnDisk(mirror.twinOf(path));
    texts.set(path, text);
    if (before === text) return;
    mirror.write(path, text);
    unannounced.add(path);
  }

  /** Its answer follows all that the server has to publish so far. */
  async function roundTrip(): Promise<void> {
    const { diagnostics } = await server.pull(mirror.twinOf(opened));
    if (diagnostics.every(({ warning }) => warning)) throw new Error("it does not report undefined names as errors");
  }

  async function catchUp(): Promise<void> {
    changes += 1;
    setText(counter, `${UNDEFINED_NAME}_${changes}\n`);
    const caughtUp = new Promise<string | undefined>((resolve) => {
      onCaughtUp = resolve;
    });
    if (changes === 1) server.setText(mirror.twinOf(opened), `${UNDEFINED_NAME}\n`);
    else server.announce([...unannounced].map((path) => mirror.twinOf(path)));
    unannounced.clear();
    const timer = setTimeout(server.stop, START_TIMEOUT_MS, "its language server gave no answer in time");
    try {
      const [failure] = await Promise.all([caughtUp, roundTrip()]);
      if (failure) throw new Error(failure);
      await roundTrip();
    } finally {
      clearTimeout(timer);
    }
  }

  async function reports(path: string) {
    if (unannounced.size > 0) await catchUp();
    return (published.get(path) ?? []).map((diagnostic) =>
      pyreflyReport({
        ...diagnostic,
        file: projectPath(launch.cwd, path),
        message: mirror.toProject(diagnostic.message),
      }),
    );
  }
  return { setText, reports, stop: server.stop };
}
