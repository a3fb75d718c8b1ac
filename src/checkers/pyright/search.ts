import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Report } from "../dialect.ts";
import { newErrors } from "../new-errors.ts";
import { withFollowOnsBroken } from "./output.ts";
import type { Server } from "./server.ts";

export interface SourceFile {
  /** Absolute. */
  readonly path: string;
  /** From the project root. */
  readonly file: string;
  readonly text: string;
}

/** Looks for the first error that a change of one file causes, in the cheapest and likeliest places first. */
export class Search {
  readonly #root: string;
  readonly #checked: readonly SourceFile[];
  readonly #warningsFail: boolean;
  /** The checked files, and any other that has been changed. */
  readonly #originals: Map<string, SourceFile>;
  readonly #baseline = new Map<string, Report[]>();

  /** `checked` are the files that the command checks. */
  constructor(root: string, checked: readonly SourceFile[], warningsFail: boolean) {
    this.#root = root;
    this.#checked = checked;
    this.#warningsFail = warningsFail;
    this.#originals = new Map(checked.map((source) => [source.file, source]));
  }

  /** The errors of the project as it is. The servers share the work. */
  async checkUnchanged(servers: readonly Server[]): Promise<Report[]> {
    const queue = this.#checked.values();
    const work = async (server: Server) => {
      this.#show(server);
      for (const source of queue) this.#baseline.set(source.file, await this.#errors(server, source));
    };
    await Promise.all(servers.map(work));
    return this.#checked.flatMap(({ file }) => this.#baseline.get(file) ?? []);
  }

  /** Errors beyond the baseline if `file` held `text`, up to the first file with a real type error. */
  async newErrors(server: Server, file: string, text: string): Promise<Report[]> {
    const original = this.#original(file);
    this.#show(server, { ...original, text });
    let found: Report[] = [];
    for (const source of [...this.#checked].sort((a, b) => Number(b === original) - Number(a === original))) {
      found = withFollowOnsBroken([...found, ...(await this.#newErrorsIn(server, source))]);
      if (found.some(({ broken }) => !broken)) break;
    }
    return found;
  }

  /** Gives the server every file as it was at the start, but for the changed one. */
  #show(server: Server, changed?: SourceFile): void {
    for (const { path, text } of this.#originals.values()) {
      server.setText(path, path === changed?.path ? changed.text : text);
    }
  }

  #original(file: string): SourceFile {
    const path = resolve(this.#root, file);
    const source = this.#originals.get(file) ?? { path, file, text: readFileSync(path, "utf8") };
    this.#originals.set(file, source);
    return source;
  }

  async #newErrorsIn(server: Server, source: SourceFile): Promise<Report[]> {
    return newErrors(await this.#errors(server, source), this.#baseline.get(source.file) ?? []);
  }

  async #errors(server: Server, { path, file }: SourceFile): Promise<Report[]> {
    return (await server.reports(path, file)).filter(({ warning }) => this.#warningsFail || !warning);
  }
}
