import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { isInside } from "../../system/paths.ts";

/** The folders that a mirror has of its own. All else in them but Python files is a link to the original. */
export interface MirroredFolders {
  readonly top: string;
  readonly all: ReadonlySet<string>;
}

/** Those on the way to `files`, from the highest folder through which one of these could be imported. */
export function foldersToMirror(files: readonly string[], importPaths: readonly string[]): MirroredFolders {
  const all = new Set<string>();
  const holders = files.map((file) => dirname(file));
  const starts = [...holders, ...importPaths.filter((path) => holders.some((folder) => isInside(path, folder)))];
  let top = starts[0] ?? "";
  for (const start of starts) while (!isInside(top, start) && top !== dirname(top)) top = dirname(top);
  for (let folder of holders)
    for (; !all.has(folder) && isInside(top, folder); folder = dirname(folder)) all.add(folder);
  return { top, all };
}

/** A temporary likeness of the project, in which files can be written. Its methods take the project's own paths. */
export class Mirror {
  readonly #folders: MirroredFolders;
  readonly #scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "typemut-pyrefly-")));
  readonly #top: string;

  constructor(folders: MirroredFolders) {
    this.#folders = folders;
    this.#top = join(this.#scratch, basename(folders.top));
  }

  fill(): void {
    for (const folder of this.#folders.all) {
      mkdirSync(this.twinOf(folder), { recursive: true });
      for (const path of readdirSync(folder).map((name) => join(folder, name))) {
        const stats = statSync(path, { throwIfNoEntry: false });
        if (!stats || this.#folders.all.has(path)) continue;
        if (stats.isFile() && /\.pyi?$/.test(path)) copyFileSync(path, this.twinOf(path));
        // On Windows, only a junction can be made without special rights.
        else symlinkSync(path, this.twinOf(path), stats.isDirectory() ? "junction" : "file");
      }
    }
  }

  /** A path outside the mirrored folder is its own twin. */
  twinOf(path: string): string {
    return isInside(this.#folders.top, path) ? join(this.#top, relative(this.#folders.top, path)) : path;
  }

  /** Rewrites the mirror's paths in a text as the project's. */
  toProject(text: string): string {
    return text.replaceAll(this.#top, () => this.#folders.top);
  }

  /** Never through a link, which would reach the user's file. */
  write(path: string, text: string): void {
    if (!this.#folders.all.has(dirname(path))) throw new Error(`${path} is not mirrored`);
    rmSync(this.twinOf(path), { force: true });
    writeFileSync(this.twinOf(path), text, { flag: "wx" });
  }

  remove(): void {
    rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
