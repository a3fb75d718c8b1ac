import { statSync } from "node:fs";
import { join, posix } from "node:path";
import { memoByText } from "../memo.ts";

const { basename, dirname } = posix;

/** Between files and dotted module names, from the folders alone. Paths are relative to the root, with `/`. */
export class Layout {
  readonly #root: string;
  readonly #searchFolders: readonly string[];
  readonly #exists = memoByText((file) => isFile(join(this.#root, file)));
  readonly #finderIn = memoByText((folder) => memoByText((module) => this.#find(module, folder)));

  constructor(root: string, modulePaths: readonly string[]) {
    this.#root = root;
    const folders = modulePaths.flatMap((path) =>
      /\.pyi?$/.test(path) ? foldersAbove(path) : [path, ...foldersAbove(path)],
    );
    this.#searchFolders = [...new Set([...folders, "src", "."])].filter(
      (folder) => folder === "." || !this.#isPackage(folder),
    );
  }

  moduleName(file: string): string {
    return dottedName(this.#importRoot(dirname(file)), file);
  }

  /** A folder with no `__init__.py` may or may not be a package, so a file can go by several names. */
  readonly moduleNames = memoByText((file): readonly string[] => {
    const others = this.#searchFolders.filter((folder) => folder === "." || file.startsWith(`${folder}/`));
    return [...new Set([this.moduleName(file), ...others.map((folder) => dottedName(folder, file))])];
  });

  /** The package that so many leading dots of a relative import stand for. */
  packageAbove(file: string, dots: number): string {
    return this.moduleName(posix.join(foldersAbove(file)[dots - 1] ?? ".", "__init__.py"));
  }

  /** The project's file for a module that `importer` names. A stub comes first, as for the checkers. */
  fileOf(module: string, importer: string): string | undefined {
    return this.#finderIn(dirname(importer))(module);
  }

  #find(module: string, from: string): string | undefined {
    const path = module.replaceAll(".", "/");
    const beside = this.#isPackage(from) ? [] : [from];
    return [this.#importRoot(from), ...this.#searchFolders, ...beside]
      .flatMap((folder) =>
        ["/__init__.pyi", "/__init__.py", ".pyi", ".py"].map((end) => posix.join(folder, path + end)),
      )
      .find((file) => this.#exists(file));
  }

  /** The nearest `src`, else the folder above the outermost package, else the root. */
  #importRoot(from: string): string {
    const folders = [from, ...foldersAbove(from)];
    const source = folders.find((folder) => basename(folder) === "src" && !this.#isPackage(folder));
    return source ?? dirname(folders.findLast((folder) => folder !== "." && this.#isPackage(folder)) ?? ".");
  }

  #isPackage(folder: string): boolean {
    return this.#exists(`${folder}/__init__.py`) || this.#exists(`${folder}/__init__.pyi`);
  }
}

export function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    // A part of the path is a file, or a loop of symlinks.
    return false;
  }
}

/** Nearest first, ending with `.`. */
export function foldersAbove(path: string): string[] {
  return path === "." ? [] : [dirname(path), ...foldersAbove(dirname(path))];
}

function dottedName(folder: string, file: string): string {
  const path = folder === "." ? file : file.slice(folder.length + 1);
  return path.replace(/((^|\/)__init__)?\.pyi?$/, "").replaceAll("/", ".");
}
