// Runs the built `init` on a generated repository, in a process of its own, for the planning benchmarks.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { CLI } from "../scripts/paths.ts";

interface Usage {
  readonly cpuSeconds: number;
  readonly megabytes: number;
  readonly filesRead: number;
}

/** Loaded into the measured process. It counts the Python files that are read, and reports when the process ends. */
const PROBE = `
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
const read = new Set();
const { readFileSync } = fs;
fs.readFileSync = (path, options) => (String(path).endsWith(".py") && read.add(path), readFileSync(path, options));
syncBuiltinESMExports();
process.on("exit", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage = { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, filesRead: read.size };
  fs.writeFileSync("usage.json", JSON.stringify(usage));
});
`;

/** One row of figures. With `changed`, those files get a new line and only they are in scope. */
export function measurePlanning(name: string, files: Record<string, string>, changed?: readonly string[]) {
  const root = mkdtempSync(join(tmpdir(), "planning-"));
  try {
    for (const [path, text] of Object.entries({ ...files, "probe.mjs": PROBE })) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    if (changed) commitAndChange(root, changed);
    const probe = pathToFileURL(join(root, "probe.mjs")).href;
    const start = performance.now();
    execFileSync(process.execPath, ["--import", probe, CLI, "init", ...(changed ? ["--base", "HEAD"] : [])], {
      cwd: root,
      stdio: "pipe",
    });
    const seconds = (performance.now() - start) / 1000;
    const usage: Usage = JSON.parse(readFileSync(join(root, "usage.json"), "utf8"));
    const results = join(root, ".typemut", "results.json");
    return {
      case: name,
      "files read": usage.filesRead,
      mutants: JSON.parse(readFileSync(results, "utf8")).mutants.length,
      "wall s": seconds.toFixed(1),
      "CPU s": usage.cpuSeconds.toFixed(1),
      "peak MB": usage.megabytes.toFixed(0),
      "results MB": (statSync(results).size / 1e6).toFixed(1),
    };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function commitAndChange(root: string, changed: readonly string[]): void {
  const settings = ["user.name=bench", "user.email=bench@example.invalid", "commit.gpgsign=false", "gc.auto=0"];
  const git = (...args: string[]) =>
    execFileSync("git", [...settings.flatMap((one) => ["-c", one]), ...args], { cwd: root });
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Generate");
  for (const path of changed) appendFileSync(join(root, path), "\nLIMIT: int = 1\n");
}

/** As Markdown, for bench/README.md. */
export function printTable(rows: readonly ReturnType<typeof measurePlanning>[]): void {
  const headings = Object.keys(rows[0] ?? {});
  for (const cells of [headings, headings.map(() => "---"), ...rows.map(Object.values)])
    console.log(`| ${cells.join(" | ")} |`);
}
