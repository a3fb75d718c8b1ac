import { parse } from "smol-toml";
import * as z from "zod/mini";
import { type Launch, runShell } from "../../system/processes.ts";
import type { Table } from "../../table.ts";
import { parsedJson, printedLines } from "../printed-text.ts";
import { shellWord } from "../shell-steps.ts";

/** How pyrefly is set up for a call, in its own account: only it knows how all its settings combine. Paths are absolute. */
export interface Setup {
  readonly configurationPath: string;
  /** With defaults, presets and extended files applied. */
  readonly settings: Table;
  readonly files: readonly string[];
  /** Where imports are looked up, in this order. */
  readonly searchPath: readonly string[];
  readonly importRoot: readonly string[];
  readonly sitePackages: readonly string[];
}

/** `program` is shell text. `args` are those of `check`. */
export async function askSetup(program: string, args: readonly string[], launch: Launch): Promise<Setup> {
  const command = [program, "dump-config --full --max-files all", ...args.map(shellWord)].join(" ");
  const { exitCode, stdout, stderr } = await runShell(command, launch);
  if (exitCode !== 0) throw new Error(`dump-config failed: ${printedLines(stderr.trim())[0]}`);
  const lines = printedLines(stdout);
  const [heading = "", another] = lines.filter((line) => /^\S/.test(line));
  const configurationPath = /^Configuration at `(.+)`$/.exec(heading)?.[1];
  if (another || !configurationPath) throw new Error("the checked files are not all under one configuration");

  const section = (title: string) => {
    const rest = lines.slice(lines.indexOf(`  ${title}:`) + 1);
    const end = rest.findIndex((line) => !line.startsWith("    "));
    return rest.slice(0, end).map((line) => line.slice(4));
  };
  const lookedUp = (label: string) =>
    section("Resolving imports from")
      .filter((line) => line.startsWith(label))
      .flatMap((line) => {
        const { data } = z.array(z.string()).safeParse([parsedJson(line.slice(line.indexOf(": ") + 1))].flat());
        if (!data) throw new Error(`dump-config printed a line that cannot be read: ${line}`);
        return data;
      });
  return {
    configurationPath,
    // The parser's tables have no prototype, so they would equal no others.
    settings: structuredClone(parse(section("Configuration settings (TOML)").join("\n"))),
    files: section("Covered files").sort(),
    searchPath: lookedUp("Search path"),
    importRoot: lookedUp("Import root"),
    sitePackages: lookedUp("Site packages path"),
  };
}
