import type { Hunk } from "./line-map.ts";

/** A file that a change added or modified. Lines count from 1, as they stand in the working tree. */
export interface FileChange {
  /** Relative to the project root, with `/`. */
  readonly path: string;
  readonly changedLines: ReadonlySet<number>;
  /** Its path in the pull request's head, where the base branch has renamed it since. */
  readonly headPath?: string;
  /** The line's number in the pull request's head; unset for a line that only the base branch has. */
  headLine(line: number): number | undefined;
}

export interface Changes {
  readonly files: readonly FileChange[];
  /** What each changed Python file held at the base, by today's path: a deleted one by its last, and a new one empty. */
  readonly base?: Record<string, string>;
  /** The commit whose numbers `headLine` gives; unset for a working tree. */
  readonly commit?: string;
  /** From that commit to the working tree, for each of the project's files whose lines differ between them. */
  readonly shifts?: Record<string, Hunk[]>;
}
