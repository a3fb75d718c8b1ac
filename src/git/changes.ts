import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.ts";
import { textsAt } from "./base-texts.ts";
import { diffSources, type FileDiff, SOURCE_PATHSPECS } from "./diff.ts";
import type { Changes, FileChange } from "./file-change.ts";
import { type GitFolder, git, nulSeparated, tryGit } from "./git.ts";
import { commitOf, isShallow, mergeBase } from "./history.ts";
import { addedLines, oldLine, reversed } from "./line-map.ts";

/** A change as commits: it is the diff `from` to `to`, and is reported in the line numbers of `head`. */
export interface CommitRange {
  readonly from: string;
  /** The head, or GitHub's test merge of it. */
  readonly to: string;
  readonly head: string;
}

/** The project root's place in its repository; unset at the top, and outside a repository. */
export async function projectDirectory(folder: GitFolder): Promise<string | undefined> {
  const { stdout } = await tryGit(folder, ["rev-parse", "--show-prefix"]);
  return stdout.replace(/\/?\n$/, "") || undefined;
}

/** The Python files that differ between the working tree and its merge base with `base`, untracked ones too. */
export async function changesSince(folder: GitFolder, base: string): Promise<Changes> {
  const from = await forkPoint(folder, base);
  const [inProject, diffs, untracked] = await Promise.all([
    projectPaths(folder),
    diffSources(folder, from),
    git(folder, ["ls-files", "-z", "--others", "--exclude-standard", "--", ...SOURCE_PATHSPECS]),
  ]);
  const tracked = diffs.flatMap(({ newPath, hunks }) => {
    const path = inProject(newPath);
    return path === undefined ? [] : [{ path, lines: addedLines(hunks) }];
  });
  const added = nulSeparated(untracked).map((path) => ({ path, lines: allLines(join(folder.root, path)) }));
  const files = [...tracked, ...added].map(({ path, lines }) => ({
    path,
    changedLines: new Set(lines),
    headLine: (line: number) => line,
  }));
  const descents = [
    ...diffs.map(({ oldPath, newPath }) => ({ path: inProject(newPath ?? oldPath), basePath: oldPath })),
    ...added.map(({ path }) => ({ path, basePath: undefined })),
  ];
  // A file that has only left git's index is both deleted and new, and has a base.
  return { files, base: await textsAt(folder, from, descents.toReversed()) };
}

/**
 * The Python files that a range of commits changes, placed in the working tree, which an earlier step may have edited.
 * `withShifted` adds, with no changed lines, the other files whose lines stand elsewhere in the head.
 */
export async function changesIn(folder: GitFolder, range: CommitRange, { withShifted = false } = {}): Promise<Changes> {
  const { from, to, head } = range;
  const [inProject, diffs, sinceTo, sinceHead] = await Promise.all([
    projectPaths(folder),
    diffSources(folder, from, to),
    diffSources(folder, to),
    head === to ? undefined : diffSources(folder, head),
  ]);
  const editOf = new Map(sinceTo.map((diff) => [diff.oldPath, diff]));
  const driftOf = new Map((sinceHead ?? sinceTo).map((diff) => [diff.newPath, diff]));

  // By path in the working tree.
  const changedLinesOf = new Map<string | undefined, number[]>();
  if (withShifted) for (const path of driftOf.keys()) changedLinesOf.set(path, []);
  for (const { newPath, hunks } of diffs.filter((diff) => diff.newPath !== undefined)) {
    const edit = editOf.get(newPath) ?? unchanged(newPath);
    const undo = reversed(edit.hunks);
    const lines = addedLines(hunks).flatMap((line) => oldLine(undo, line) ?? []);
    changedLinesOf.set(edit.newPath, lines);
  }

  const files = [...changedLinesOf].flatMap(([pathInRepository, lines]): FileChange[] => {
    const path = inProject(pathInRepository);
    if (path === undefined) return [];
    const drift = driftOf.get(pathInRepository) ?? unchanged(pathInRepository);
    const headPath = drift.oldPath === drift.newPath ? undefined : inProject(drift.oldPath);
    return [{ path, changedLines: new Set(lines), headPath, headLine: (line) => oldLine(drift.hunks, line) }];
  });
  const shifts = [...driftOf].flatMap(([path, { hunks }]) =>
    inProject(path) && hunks.length > 0 ? [[inProject(path), hunks]] : [],
  );
  const descents = diffs.map(({ oldPath, newPath }) => ({
    path: inProject(newPath === undefined ? oldPath : (editOf.get(newPath)?.newPath ?? newPath)),
    basePath: oldPath,
  }));
  return { files, base: await textsAt(folder, from, descents), commit: head, shifts: Object.fromEntries(shifts) };
}

function unchanged(path: string | undefined): FileDiff {
  return { oldPath: path, newPath: path, hunks: [] };
}

/** Turns a path in the repository into one in the project, or into nothing where it lies outside. */
async function projectPaths(folder: GitFolder): Promise<(path: string | undefined) => string | undefined> {
  const directory = await projectDirectory(folder);
  const prefix = directory === undefined ? "" : `${directory}/`;
  return (path) => (path?.startsWith(prefix) ? path.slice(prefix.length) : undefined);
}

async function forkPoint(folder: GitFolder, base: string): Promise<string> {
  const repository = await tryGit(folder, ["rev-parse", "--git-dir"]);
  if (repository.exitCode !== 0) {
    throw new UserError(`--base needs a git repository, and ${folder.root} is in none: ${repository.stderr.trim()}`);
  }
  const commit = await commitOf(folder, base);
  if (commit === undefined) {
    throw new UserError(`--base "${base}" is no branch, tag or commit of this clone. Check the name, or fetch it.`);
  }
  const fork = await mergeBase(folder, "HEAD", [commit]);
  if (fork !== undefined) return fork;
  const advice = (await isShallow(folder)) ? "This clone is shallow: run git fetch --unshallow." : "Name another base.";
  throw new UserError(`HEAD and --base "${base}" have no commit in common. ${advice}`);
}

function allLines(file: string): number[] {
  // An editor's lock file can be a dangling symlink.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return [];
  return readFileSync(file, "utf8")
    .split("\n")
    .map((_, index) => index + 1);
}
