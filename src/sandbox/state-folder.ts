import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import { writeWhole } from "../system/safe-write.ts";
import { textOnDisk } from "../system/text-file.ts";

export const MUST_BE_WRITABLE = "The project folder must be writable.";

/** Makes `.typemut` in the project. It ignores itself, so that the tree stays clean. */
export function stateFolderOf({ root }: Pick<Settings, "root">): string {
  const folder = join(root, ".typemut");
  const ignoreFile = join(folder, ".gitignore");
  if (!textOnDisk(ignoreFile)) writeWhole(ignoreFile, "*\n", { what: "the file", advice: MUST_BE_WRITABLE });
  return folder;
}
