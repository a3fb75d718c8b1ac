import { lstatSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { GitFolder } from "../git/git.ts";
import { untrackedEntries } from "../git/worktree.ts";
import type { Project } from "../project/project.ts";
import { childrenOf, isFolder } from "../system/globs.ts";
import type { Launch } from "../system/processes.ts";
import { textOnDisk } from "../system/text-file.ts";
import { isVirtualenv } from "./environment.ts";
import { askInterpreters } from "./interpreters.ts";
import { environmentsAt, isVersionFile } from "./worktree-files.ts";

// What a command leaves behind besides its answer: installed packages, and generated code.

/** Where the packages of each Python that the command could be using are installed. */
export async function librariesOf(command: string, launch: Launch): Promise<string[]> {
  const paths = (await askInterpreters(command, launch)).flatMap(({ path }) => path);
  return [...new Set(paths)].filter((path) => /(site|dist)-packages$/.test(path));
}

/** The folders of the project, as absolute paths, from which copies of these files were installed. */
export function foldersInstalledFrom(
  project: Project,
  files: readonly string[],
  libraries: readonly string[],
): string[] {
  const folders = files.flatMap((file) => {
    const [text, parts] = [project.textOf(file), file.split("/")];
    const isCopy = (_: string, depth: number) =>
      libraries.some((library) => text?.trim() && textOnDisk(join(library, ...parts.slice(depth))) === text);
    const depth = parts.findIndex(isCopy);
    return depth < 0 ? [] : [join(project.root, ...parts.slice(0, depth))];
  });
  return [...new Set(folders)];
}

/** It differs after a run that made or altered an environment which workers would share. */
export async function environmentsStamp(repository: GitFolder, libraries: readonly string[]): Promise<string> {
  const linked = (await untrackedEntries(repository)).flatMap((entry) => environmentsAt(join(repository.root, entry)));
  const virtualenvs = linked.filter(isVirtualenv);
  const own = virtualenvs.flatMap((folder) => childrenOf(join(folder, "lib")).map((lib) => join(lib, "site-packages")));
  const parts = [...virtualenvs.flatMap(childrenOf), ...own, ...libraries];
  return JSON.stringify(parts.map((path) => [path, statSync(path, { throwIfNoEntry: false })?.ctimeMs]));
}

/** The Python files under `folder` that were written since then, but for what building a package leaves. */
export function pythonWrittenSince(folder: string, timeMs: number): string[] {
  return childrenOf(folder).flatMap((path) => {
    if (/^(\..*|node_modules|build)$/.test(basename(path)) || isVersionFile(path)) return [];
    if (isFolder(path)) return isVirtualenv(path) ? [] : pythonWrittenSince(path, timeMs);
    return /\.pyi?$/.test(path) && lstatSync(path).ctimeMs >= timeMs ? [path] : [];
  });
}
