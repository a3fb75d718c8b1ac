import { copyFile, mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { isFile } from "../python/layout.ts";
import { childrenOf } from "../system/globs.ts";
import { isInside } from "../system/paths.ts";

/**
 * Makes an installed environment appear at `twin` in a worktree, without copying its packages. Editable installs in it
 * are pointed at the worktree: with `venv` configured, pyright reads `.pth` files itself and ignores PYTHONPATH, so
 * callers would see the original in place of the mutant.
 */
export async function linkEnvironment(
  environment: string,
  twin: string,
  toWorktree: (path: string) => string | undefined,
): Promise<void> {
  const rewritten = new Map<string, string>();
  for (const file of pathFilesOf(environment)) {
    const text = await readFile(file, "utf8").catch(() => "");
    const moved = text.replace(/^.+/gm, (line) => toWorktree(line.trim()) ?? line);
    if (moved !== text) rewritten.set(file, moved);
  }
  await mirror(environment, twin, rewritten);
}

function pathFilesOf(environment: string): string[] {
  // `Lib/site-packages` on Windows, `lib/python3.x/site-packages` elsewhere.
  const libraries = childrenOf(environment).filter((folder) => /^lib$/i.test(basename(folder)));
  return libraries
    .flatMap((library) => [library, ...childrenOf(library)])
    .flatMap((folder) => childrenOf(join(folder, "site-packages")))
    .filter((file) => file.endsWith(".pth"));
}

/** Real folders on the way to each rewritten file, and links to everything else. */
async function mirror(path: string, twin: string, rewritten: ReadonlyMap<string, string>): Promise<void> {
  const text = rewritten.get(path);
  if (text !== undefined) return writeFile(twin, text);
  if ([...rewritten.keys()].some((file) => isInside(path, file))) {
    await mkdir(twin);
    for (const child of childrenOf(path)) await mirror(child, join(twin, basename(child)), rewritten);
    return;
  }
  // On Windows, only a junction can be made without special rights.
  return process.platform === "win32" && isFile(path) ? copyFile(path, twin) : symlink(path, twin, "junction");
}
