import { fileURLToPath } from "node:url";

/** What a language server tells only through its log. */
export class ServerLog {
  /** Such as `pyright 1.1.414`. */
  product = "of unknown version";
  usesDefaultExcludes = false;
  /** How many files its configuration includes. It counts them in its own time, so this may stay unset. */
  sourceFileCount: number | undefined;
  /** Every file that it has parsed, libraries and stubs included: absolute. */
  readonly loaded = new Set<string>();
  /** After one, its answers may lack errors. */
  hadInternalError = false;

  add(message: string): void {
    const [, name, version] = /^(\w+) language server (\S+) starting/.exec(message) ?? [];
    if (name) this.product = `${name.toLowerCase()} ${version}`;
    const count = /^Found (\d+) source file/.exec(message)?.[1];
    if (count) this.sourceFileCount = Number(count);
    const uri = /^\[\w+\] +parsing: (file:\S+)/.exec(message)?.[1];
    if (uri) this.loaded.add(fileURLToPath(uri));
    this.usesDefaultExcludes ||= message.startsWith("Auto-excluding **");
    this.hadInternalError ||= /internal error occurred/i.test(message);
  }
}
