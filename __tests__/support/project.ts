import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { CLI, REPOSITORY, VENV_BIN } from "../../scripts/paths.ts";
import { gitEnv } from "./github/repository.ts";

/** The pinned checkers on the PATH, and nothing of the developer's git configuration or of a surrounding workflow. */
export const testEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GITHUB_|ACTIONS_|RUNNER_|CI$)/.test(name))),
  // npm's pyright comes first: basedpyright installs a program of the same name.
  PATH: [join(REPOSITORY, "node_modules", ".bin"), VENV_BIN, process.env.PATH].join(delimiter),
  ...gitEnv,
};

/** A temporary folder of files, removed when the test ends. */
export function makeProject(files: Record<string, string | Buffer> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "project-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const project = {
    root,
    write(more: Record<string, string | Buffer>) {
      for (const [path, content] of Object.entries(more)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), content);
      }
      return project;
    },
    read: (path: string) => readFileSync(join(root, path), "utf8"),
    git: (...args: string[]) => execFileSync("git", args, { cwd: root, env: testEnv, encoding: "utf8", stdio: "pipe" }),
    /** Commits everything, making the repository first if need be. */
    commit(message = "change") {
      project.git("init", "--quiet", "--initial-branch=main");
      project.git("add", "--all");
      project.git("commit", "--quiet", "--allow-empty", "--message", message);
      return project;
    },
    /** Runs the built command line. The result is a promise and a process handle; `all` has both streams. */
    cli: (args: string[], env = {}, folder = ".") =>
      execa(process.execPath, [CLI, ...args], {
        cwd: join(root, folder),
        env: { ...testEnv, ...env },
        extendEnv: false,
        reject: false,
        all: true,
      }),
    results: (path = ".typemut/results.json") => JSON.parse(project.read(path)),
  };
  return project.write(files);
}

/** A log that keeps what it is told. */
export function recordingLog() {
  const infos: string[] = [];
  const warnings: string[] = [];
  return {
    infos,
    warnings,
    info: (message: string) => void infos.push(message),
    warn: (message: string) => void warnings.push(message),
    progress() {},
  };
}
