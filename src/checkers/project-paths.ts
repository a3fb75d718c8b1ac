import { existsSync, readdirSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";

/** Turns a path as a checker printed it into the form that results use. */
export type ToProjectPath = (printed: string) => string;

/** From the root and with `/` where the path lies inside the project; else absolute. */
export function projectPath(root: string, absolute: string): string {
  const inside = relative(root, absolute);
  return isAbsolute(inside) || inside.split(sep)[0] === ".." ? absolute : inside.split(sep).join("/");
}

/**
 * For a checker that ran in one of `folders`, the likeliest first. A script or Makefile can change folder unseen, so
 * a path that is in none of them is looked for under each folder of the root.
 */
export function pathsFrom(root: string, folders: readonly string[]): ToProjectPath {
  const known = new Map<string, string>();
  const locate = (printed: string) => {
    const likely = folders.map((folder) => resolve(root, folder, printed));
    const found = likely.find(existsSync);
    if (found || isAbsolute(printed) || !existsSync(root)) return found ?? likely[0];
    const below = readdirSync(root).map((folder) => join(root, folder, printed));
    const [only, another] = below.filter(existsSync);
    return only && !another ? only : likely[0];
  };
  return (printed) => {
    const path = known.get(printed) ?? projectPath(root, locate(printed) ?? resolve(root, printed));
    known.set(printed, path);
    return path;
  };
}
