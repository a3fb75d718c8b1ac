import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import { messageOf, UserError } from "../errors.ts";

/** Makes `.typemut` in the project. It ignores itself, so that the tree stays clean. */
export function stateFolderOf({ root }: Pick<Settings, "root">): string {
  const folder = join(root, ".typemut");
  const ignoreFile = join(folder, ".gitignore");
  try {
    mkdirSync(folder, { recursive: true });
    if (!existsSync(ignoreFile)) writeFileSync(ignoreFile, "*\n");
  } catch (error) {
    throw new UserError(`Cannot make ${folder}: ${messageOf(error)}. The project folder must be writable.`);
  }
  return folder;
}
