import { statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeProject } from "./project.ts";

/** mypy's cache misses an edit that keeps a file's size and time, so such an edit shows whether a cache was used. */
export function writeUnnoticed(path: string, text: string): void {
  const { atime, mtime } = statSync(path);
  writeFileSync(path, text);
  utimesSync(path, atime, mtime);
}

/** An installed package `tools`, whose `SIZE` is an `int`. */
export function makeLibrary() {
  const file = "site-packages/tools/__init__.py";
  const text = (type: string) => `SIZE: ${type}\n`;
  const packages = makeProject({ [file]: text("int"), "site-packages/tools/py.typed": "" });
  return {
    env: { PYTHONPATH: join(packages.root, "site-packages") },
    change: (type: string) => packages.write({ [file]: `${text(type)}\n` }),
    changeUnnoticed: (type: string) => writeUnnoticed(join(packages.root, file), text(type)),
  };
}
