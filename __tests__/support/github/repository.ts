import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const OWNER = "octo";
export const NAME = "shop";
export const FULL_NAME = `${OWNER}/${NAME}`;

const MAX_PATCH_LINES = 20_000;
const STATUSES = { A: "added", D: "removed", M: "modified", R: "renamed", T: "changed" } as const;

/** Nothing of the developer's git configuration. */
export const gitEnv = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.invalid",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.invalid",
};

export function git(cwd: string, ...args: string[]): string {
  const env = { ...process.env, ...gitEnv };
  return execFileSync("git", args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 }).replace(
    /\n$/,
    "",
  );
}

export interface Pull {
  readonly number: number;
  readonly branch: string;
  readonly baseBranch: string;
  /** `owner/name` of the repository that holds the branch. */
  readonly source: string;
  readonly head: string;
  readonly base: string;
  /** The test merge. */
  readonly merge: string;
}

interface ChangedFile {
  readonly filename: string;
  readonly previous_filename?: string;
  readonly status: (typeof STATUSES)[keyof typeof STATUSES];
  readonly patch?: string;
}

/** The bare repository behind the loopback GitHub, with its pull requests. */
export class HostedRepository {
  readonly path: string;
  readonly pulls = new Map<number, Pull>();
  readonly #folder: string;
  readonly #filesByRange = new Map<string, ChangedFile[]>();

  constructor(folder: string) {
    this.#folder = folder;
    this.path = join(folder, FULL_NAME);
    mkdirSync(this.path, { recursive: true });
    this.git("init", "--quiet", "--bare", "--initial-branch=main");
  }

  git(...args: string[]): string {
    return git(this.path, ...args);
  }

  /** Takes a branch from the clone at `from`, and gives its commit. */
  push(from: string, branch: string): string {
    return this.#take(from, branch, `refs/heads/${branch}`);
  }

  /** Opens a pull request from the clone at `from`, or updates it, and makes its test merge. */
  pushPull(from: string, { number = 1, branch = "feature", baseBranch = "main", source = FULL_NAME } = {}): Pull {
    const base = this.push(from, baseBranch);
    const head = this.#take(from, branch, `refs/pull/${number}/head`);
    const tree = this.git("merge-tree", "--write-tree", base, head);
    const merge = this.git("commit-tree", "-p", base, "-p", head, "-m", `Merge ${head} into ${base}`, tree);
    this.git("update-ref", `refs/pull/${number}/merge`, merge);
    const pull = { number, branch, baseBranch, source, head, base, merge };
    this.pulls.set(number, pull);
    return pull;
  }

  /** A folder with nothing in it, as a job's workspace starts. */
  emptyWorkspace(): string {
    return mkdtempSync(join(this.#folder, "workspace-"));
  }

  /** What actions/checkout leaves, with `persist-credentials: false`. Depth 0 is the whole history. */
  checkOut(commit: string, origin: string, depth = 1): string {
    const workspace = this.emptyWorkspace();
    const extent = depth === 0 ? ["+refs/heads/*:refs/remotes/origin/*"] : [`--depth=${depth}`];
    git(workspace, "init", "--quiet");
    git(workspace, "remote", "add", "origin", origin);
    git(workspace, "fetch", "--quiet", pathToFileURL(this.path).href, commit, ...extent);
    git(workspace, "checkout", "--quiet", "--detach", commit);
    return workspace;
  }

  /** The three-dot diff that GitHub shows for a pull request at `head`. */
  changedFiles(base: string, head: string): ChangedFile[] {
    const range = `${base}...${head}`;
    const files = this.#filesByRange.get(range) ?? this.#diff(range);
    this.#filesByRange.set(range, files);
    return files;
  }

  #diff(range: string): ChangedFile[] {
    const fields = this.git("diff", "--find-renames", "--name-status", "-z", range).split("\0");
    const sections = this.git("diff", "--find-renames", range).split(/^diff --git /m);
    return sections.slice(1).map((section) => {
      const status = STATUSES[fields.shift()?.[0] as keyof typeof STATUSES];
      const previous_filename = status === "renamed" ? fields.shift() : undefined;
      const hunks = /^@@ .*/ms.exec(section)?.[0].replace(/\n$/, "");
      const patch = hunks && hunks.split("\n").length <= MAX_PATCH_LINES ? hunks : undefined;
      return { filename: fields.shift() ?? "", previous_filename, status, patch };
    });
  }

  #take(from: string, branch: string, ref: string): string {
    this.git("fetch", "--quiet", from, `+refs/heads/${branch}:${ref}`);
    return this.git("rev-parse", ref);
  }
}
