import { mkdirSync, rmSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { messageOf, UserError } from "../errors.ts";
import type { GitFolder } from "../git/git.ts";
import { addWorktree } from "../git/worktree.ts";
import { copyCache, privateCacheEnv } from "../judging/cache.ts";
import type { Project } from "../judging/project.ts";
import { type Texts, textOnDisk } from "../judging/sources.ts";
import { isInside, leadsOutside, realPathOf } from "../system/paths.ts";
import { once, takingTurns } from "../system/promises.ts";
import { linkEnvironment } from "./environment-links.ts";
import { clearJournal } from "./journal.ts";
import { makeScratch, removeScratch } from "./scratch.ts";
import { freshStamp, writeStamped } from "./stamps.ts";
import type { Tree } from "./tree.ts";
import { projectEnvironment, workerEnvironment } from "./worker-environment.ts";
import { fillWorktree, worktreeFiles } from "./worktree-files.ts";

/** A worktree lies this deep in its worker's folder, so that a cache at `../cache` is not shared. */
const KEPT_FOLDER_NAMES = 3;

export interface Worktrees {
  /** Makes a lane's worktree on first use. */
  treeOf(lane: number): Promise<Tree>;
  close(): Promise<void>;
}

/** `cacheFilled` settles when the baseline has run in the project. */
export function openWorktrees(project: Project, repository: GitFolder, cacheFilled: Promise<unknown>): Worktrees {
  const { settings, checker, log, signal, sources } = project;
  const scratch = makeScratch(settings.root);
  const trees = new Map<number, Promise<Tree>>();
  const survey = once(() =>
    Promise.all([
      worktreeFiles(repository, settings, log),
      projectEnvironment(checker.command, { cwd: settings.root, env: project.env, signal }),
    ]),
  );
  // git reads the other worktrees' records while it adds one, and fails on one that is half written.
  const inTurn = takingTurns();

  async function makeTree(lane: number): Promise<Tree> {
    const home = join(scratch, String(lane + 1));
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
    for (const [file, text] of sources) {
      if (!leadsOutside(settings.root, file) && textOnDisk(join(root, file)) !== text) write(file, text);
    }
    await cacheFilled;
    const { cache } = checker;
    if (cache.is === "local") await copyCache({ path: cache.path, from: settings.root, to: root }, project);

    return {
      root,
      env: { ...workerEnvironment(environment, toWorktree), ...privateCacheEnv(checker, `${home}-cache`), PWD: root },
      toProject: (text) => text.split(top).join(repository.root),
      async holding<T>(texts: Texts, work: () => Promise<T>) {
        try {
          for (const [file, text] of texts) write(file, text);
          return await work();
        } finally {
          for (const file of texts.keys()) write(file, sources.get(file) ?? "");
        }
      },
    };
  }

  return {
    treeOf(lane) {
      const tree = trees.get(lane) ?? makeTree(lane).catch(explainFailure);
      trees.set(lane, tree);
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
  mkdirSync(dirname(path), { recursive: true });
  // The copy may be read-only.
  rmSync(path, { force: true });
  writeStamped(path, text, freshStamp());
}

function explainFailure(error: unknown): never {
  if (error instanceof UserError) throw error;
  throw new UserError(`Cannot set up a worktree: ${messageOf(error)}. Mend that, or work in place with one job.`);
}
