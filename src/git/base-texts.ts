import { randomUUID } from "node:crypto";
import { type GitFolder, git } from "./git.ts";

/** A changed file. `path` is the project's, and `basePath` the repository's at the base; a new file has none. */
export interface Descent {
  readonly path: string | undefined;
  readonly basePath: string | undefined;
}

/** What these files held at a commit, by `path`, read with one process. Empty for a new file. */
export async function textsAt(
  folder: GitFolder,
  commit: string,
  files: readonly Descent[],
): Promise<Record<string, string>> {
  const old = files.filter(({ path, basePath }) => path !== undefined && basePath && !/[\r\n]/.test(basePath));
  const heading = randomUUID();
  const names = old.map(({ basePath }) => `${commit}:${basePath}\n`).join("");
  const output = old.length > 0 ? await git(folder, ["cat-file", `--batch=${heading}`], names) : "";
  const texts = output.split(`${heading}\n`).map((text) => text.slice(0, -1));
  const textOf = new Map(old.map((file, index) => [file, texts[index + 1] ?? ""]));
  return Object.fromEntries(
    files.flatMap((file) => (file.path === undefined ? [] : [[file.path, textOf.get(file) ?? ""]])),
  );
}
