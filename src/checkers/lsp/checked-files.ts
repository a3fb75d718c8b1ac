import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Question } from "../checker.ts";
import type { Report } from "../dialect.ts";
import { changedErrors, movedErrors } from "../known-errors.ts";
import type { LanguageServer } from "./server.ts";

/** A server that works out for itself which files a change affects. Paths are absolute, and the project's own. */
export interface FileChecker extends Pick<LanguageServer, "setText" | "stop"> {
  /** What the command would fail for in this file, with the texts as they were last set. */
  reports(path: string): Promise<Report[]>;
}

/** It gives an error in any file that is checked. */
export const UNDEFINED_NAME = "typemut_undefined";

/** The files that the command checks, as they were at the start, by absolute path. */
export class CheckedFiles {
  readonly #root: string;
  readonly #texts: Map<string, string>;
  readonly #baseline = new Map<string, Report[]>();

  constructor(root: string, paths: readonly string[]) {
    if (paths.some((path) => path.endsWith(".ipynb"))) throw new Error("it also checks notebooks");
    this.#root = root;
    this.#texts = new Map(paths.map((path) => [path, readFileSync(path, "utf8")]));
  }

  async checkUnchanged(server: FileChecker): Promise<Report[]> {
    // An editor is spared some files that the command is told to check, so each must show a planted error first.
    for (const path of this.#texts.keys()) server.setText(path, `${UNDEFINED_NAME}\n`);
    for (const path of this.#texts.keys()) {
      if ((await server.reports(path)).length === 0) throw new Error(`its language server ignores ${path}`);
    }
    for (const [path, text] of this.#texts) server.setText(path, text);
    for (const path of this.#texts.keys()) this.#baseline.set(path, await server.reports(path));
    return [...this.#baseline.values()].flat();
  }

  /** The edited files come first, since they are the likeliest to have one. */
  async newErrors(server: FileChecker, { texts, errors }: Question): Promise<Report[]> {
    const edited = new Map([...texts].map(([file, text]) => [resolve(this.#root, file), text]));
    for (const path of edited.keys()) if (!this.#texts.has(path)) this.#texts.set(path, readFileSync(path, "utf8"));
    for (const [path, original] of this.#texts) server.setText(path, edited.get(path) ?? original);
    const found: Report[] = [];
    const others = errors === "first" || errors === "all" ? this.#baseline.keys() : [];
    for (const path of new Set([...edited.keys(), ...others])) {
      const baseline = this.#baseline.get(path);
      if (!baseline) continue;
      const after = edited.get(path);
      const known = movedErrors(baseline, () =>
        after === undefined ? undefined : [this.#texts.get(path) ?? "", after],
      );
      found.push(...changedErrors(await server.reports(path), known));
      if (errors === "first" && found.some(({ broken }) => !broken)) break;
    }
    return found;
  }
}
