import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { UserError } from "../errors.ts";
import { isFolder } from "../system/globs.ts";
import { isInside, realPathOf } from "../system/paths.ts";

const PYTHON_FILE = /\.pyi?$/;

/**
 * The `PATH` arguments, from the project root. One that holds Python but is not to be mutated is no error, since
 * pre-commit passes tests and excluded files too.
 */
export function projectPaths(written: readonly string[], from: string, root: string): string[] {
  const paths = written.map((path) => {
    const absolute = absolutePath(path, from);
    if (path === "" || !existsSync(absolute)) {
      throw new UserError(`The path "${path}" does not exist in ${from}. Name a Python file or a folder.`);
    }
    if (!isInside(root, absolute)) {
      throw new UserError(`The path "${path}" lies outside the project ${root}. Name its project with -C.`);
    }
    if (!(isFolder(absolute) ? holdsPython(absolute) : PYTHON_FILE.test(absolute))) {
      throw new UserError(`The path "${path}" holds no Python file. Name a .py or .pyi file, or a folder with some.`);
    }
    return pathInProject(path, from, root);
  });
  return [...new Set(paths)];
}

/** With `/`, as the results have it. */
export function pathInProject(written: string, from: string, root: string): string {
  return relative(root, absolutePath(written, from)).split(sep).join("/") || ".";
}

/** A shell completes a path, and pre-commit gives it, from the working directory whatever `-C` says. */
function absolutePath(written: string, from: string): string {
  const path = [resolve(from, written), resolve(written)].find((one) => existsSync(one)) ?? resolve(from, written);
  // A linked file keeps its name, under which the plan says why it is skipped.
  return isFolder(path) ? realPathOf(path) : join(realPathOf(dirname(path)), basename(path));
}

function holdsPython(folder: string): boolean {
  return readdirSync(folder, { withFileTypes: true }).some((entry) =>
    entry.isDirectory() ? holdsPython(join(folder, entry.name)) : PYTHON_FILE.test(entry.name),
  );
}
