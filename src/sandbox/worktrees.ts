import { chmodSync, existsSync, mkdirSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import type { Settings } from "../config/settings.ts";
import { messageOf, UserError } from "../errors.ts";
import type { GitFolder } from "../git/git.ts";
import { addWorktree } from "../git/worktree.ts";
import type { Log } from "../log.ts";
import type { Project } from "../project/project.ts";
import { isInside, leadsOutside, realPathOf } from "../system/paths.ts";
import type { Environment } from "../system/processes.ts";
import { once, takingTurns } from "../system/promises.ts";
import { textOnDisk } from "../system/text-file.ts";
import { linkEnvironment } from "./environment-links.ts";
import { clearJournal } from "./journal.ts";
import { makeScratch, removeScratch } from "./scratch.ts";
import { freshStamp, writeStamped } from "./stamps.ts";
import type { Texts, Tree } from "./tree.ts";
import { projectEnvironment, workerEnvironment } from "./worker-environment.ts";
import { fillWorktree, worktreeFiles } from "./worktree-files.ts";

/** A worktree lies this deep in its worker's folder, so that a cache at `../cache` is not shared. */
const KEPT_FOLDER_NAMES = 3;

export interface Worktrees {
  /** Makes a worker's worktree on first use. */
  treeOf(worker: number): Promise<Tree>;
  close(): Promise<void>;
}

export interface WorktreeSetup {
  readonly project: Project;
  readonly repository: GitFolder;
  readonly settings: Settings;
  /** What will run in them, and its environment in the project. */
  readonly command: string;
  /** The variables that list folders to import from. */
  readonly importPathVariables: readonly string[];
  readonly env: Environment;
  readonly log: Log;
  readonly signal: AbortSignal;
  /** Gives the worktree at `root` a cache of its own, there or in the spare folder, and the variables that lead to it. */
  addCache(root: string, spareFolder: string): Promise<Environment>;
}

export function openWorktrees(setup: WorktreeSetup): Worktrees {
  const { project, repository, settings, command, env, log, signal } = setup;
  const scratch = makeScratch(settings.root);
  const trees = new Map<number, Promise<Tree>>();
  const survey = once(() =>
    Promise.all([
      worktreeFiles(repository, settings, log),
      projectEnvironment(command, { cwd: settings.root, env, signal }),
    ]),
  );
  // git reads the other worktrees' records while it adds one, and fails on one that is half written.
  const inTurn = takingTurns();

  async function makeTree(worker: number): Promise<Tree> {
    const home = join(scratch, String(worker + 1));
    const top = join(home, ...repository.root.split(sep).slice(1).slice(-KEPT_FOLDER_NAMES));
    const twin = (path: string) => join(top, relative(repository.root, path));
    const root = twin(settings.root);
    const [files, environment] = await survey();
    const toWorktree = (path: string) => {
      const real = isAbsolute(path) ? realPathOf(path) : undefined;
      const isCopied = real && isInside(repository.root, real) && !files.linked.some((link) => isInside(link, real));
      return isCopied ? twin(real) : undefined;
    };
    await inTurn(() => addWorktree(repository, top));
    await fillWorktree(files, repository.root, top, signal);
    for (const path of files.linked) await linkEnvironment(path, twin(path), toWorktree);
    mkdirSync(root, { recursive: true });

    const write = (file: string, text: string) => writeInWorktree(root, file, text);
    // A mutated file can be ignored by git, or have been edited since the plan.
    for (const file of project.filesRead().filter(project.files.isTarget)) {
      const text = project.textOf(file) ?? "";
      if (!leadsOutside(settings.root, file) && textOnDisk(join(root, file)) !== text) write(file, text);
    }
    const cacheEnv = await setup.addCache(root, `${home}-cache`);

    return {
      root,
      env: { ...workerEnvironment(environment, setup.importPathVariables, toWorktree), ...cacheEnv, PWD: root },
      toProject: (text) => text.split(top).join(repository.root),
      async holding<T>(texts: Texts, work: () => Promise<T>) {
        try {
          for (const [file, text] of texts) write(file, text);
          return await work();
        } finally {
          for (const file of texts.keys()) write(file, project.textOf(file) ?? "");
        }
      },
    };
  }

  return {
    treeOf(worker) {
      const tree = trees.get(worker) ?? makeTree(worker).catch(explainFailure);
      trees.set(worker, tree);
      return tree;
    },
    async close() {
      await Promise.allSettled(trees.values());
      await removeScratch(repository, scratch, log);
      clearJournal(settings.root);
    },
  };
}

function writeInWorktree(root: string, file: string, text: string): void {
  if (leadsOutside(root, file)) {
    throw new UserError(
      `${file} lies in a folder that the workers share. Leave it out of module-path, or use one job.`,
    );
  }
  const path = realPathOf(join(root, file));
  // The copy may be read-only.
  if (existsSync(path)) chmodSync(path, statSync(path).mode | 0o200);
  writeStamped(path, text, freshStamp(), { what: "a worker's copy", advice: "Set TMPDIR, or use one job." });
}

function explainFailure(error: unknown): never {
  if (error instanceof UserError) throw error;
  throw new UserError(`Cannot set up a worktree: ${messageOf(error)}. Mend that, or work in place with one job.`);
}
