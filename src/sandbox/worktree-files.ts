import { constants, existsSync, statSync } from "node:fs";
import { copyFile, lstat, mkdir, readlink, symlink, utimes } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import type { Settings } from "../config/settings.ts";
import type { GitFolder } from "../git/git.ts";
import { untrackedEntries, visibleFiles } from "../git/worktree.ts";
import type { Log } from "../log.ts";
import { childrenOf, isFolder } from "../system/globs.ts";
import { isInside } from "../system/paths.ts";
import { allSettledOrThrow } from "../system/promises.ts";
import { isVirtualenv } from "./environment.ts";
import { filesMatching } from "./matching-files.ts";

// A worktree is filled from the user's checkout, not from git's objects. The bytes are then the same under any filter
// or line-ending setting, submodules need no fetch, and the mtimes still fit the checker's cache.

const COPIES_AT_ONCE = 32;
/** Ignored things by which a runner finds its programs. */
const TOOL_ENTRIES = new Set(["node_modules", ".pixi", ".pdm-python", ".python-version", "__pypackages__"]);

/** Absolute paths in the repository. */
export interface WorktreeFiles {
  readonly copied: readonly string[];
  /** Installed environments, which every worktree shares through symlinks. */
  readonly linked: readonly string[];
}

export async function worktreeFiles(repository: GitFolder, settings: Settings, log: Log): Promise<WorktreeFiles> {
  const untracked = (await untrackedEntries(repository)).map((entry) => join(repository.root, entry));
  const linked = untracked.flatMap(environmentsAt);
  const carried = settings.carry.flatMap((pattern) => {
    const found = filesMatching(settings.root, pattern).filter((path) => isInside(repository.root, path));
    if (found.length === 0) log.warn(`The carry entry "${pattern}" matches no file in the repository.`);
    return found;
  });
  const files = new Set([...(await checkoutFiles(repository)), ...carried, ...untracked.filter(isVersionFile)]);
  return { linked, copied: [...files].filter((path) => !linked.some((folder) => isInside(folder, path))) };
}

async function checkoutFiles({ root, env }: GitFolder): Promise<string[]> {
  const files: string[][] = [];
  for (const entry of await visibleFiles({ root, env })) {
    const path = join(root, entry);
    const isSubmodule = isFolder(path) && existsSync(join(path, ".git"));
    files.push(isSubmodule ? await checkoutFiles({ root: path, env }) : [path]);
  }
  return files.flat();
}

/** As setuptools-scm and hatch-vcs write one into the source whenever the project is installed. */
export function isVersionFile(path: string): boolean {
  return /^_*version_*\.py$/.test(basename(path));
}

/** One level down too, for `.tox/type` and the like. */
export function environmentsAt(path: string): string[] {
  if (TOOL_ENTRIES.has(basename(path)) || isVirtualenv(path)) return [path];
  return childrenOf(path).filter(isVirtualenv);
}

/** Copies `files` from the repository at `from` into the worktree at `to`, and makes the folders for the linked ones. */
export async function fillWorktree(files: WorktreeFiles, from: string, to: string, signal: AbortSignal): Promise<void> {
  const twin = (path: string) => join(to, relative(from, path));
  const folders = new Set([...files.copied, ...files.linked].map((path) => dirname(twin(path))));
  for (const folder of folders) {
    signal.throwIfAborted();
    await mkdir(folder, { recursive: true });
  }

  async function copy(path: string): Promise<void> {
    // A tracked file may have been deleted.
    const stats = await lstat(path).catch(() => undefined);
    if (stats?.isSymbolicLink()) {
      const written = await readlink(path);
      const target = resolve(dirname(path), written);
      const inWorktree = isAbsolute(written) ? twin(target) : written;
      if (!folders.has(twin(path))) await link(isInside(from, target) ? inWorktree : target, path);
    } else if (stats?.isFile()) {
      await copyFile(path, twin(path), constants.COPYFILE_FICLONE);
      await utimes(twin(path), stats.atimeMs / 1000, stats.mtimeMs / 1000);
    }
  }

  // On Windows, only a junction can be made without special rights.
  const link = (target: string, path: string) =>
    symlink(target, twin(path), statSync(path, { throwIfNoEntry: false })?.isDirectory() ? "junction" : "file");

  for (let start = 0; start < files.copied.length; start += COPIES_AT_ONCE) {
    signal.throwIfAborted();
    await allSettledOrThrow(files.copied.slice(start, start + COPIES_AT_ONCE).map(copy));
  }
}
