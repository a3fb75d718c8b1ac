import type { Environment } from "../system/processes.ts";

/** Whole texts, by path from the project root. */
export type Texts = ReadonlyMap<string, string>;

/** Where the command runs: the project itself, or a worktree. */
export interface Tree {
  /** The project root in this tree. */
  readonly root: string;
  readonly env: Environment;
  /** Runs `work` while these files hold these texts, and then restores them. Unset where something put one back early. */
  holding<T>(texts: Texts, work: () => Promise<T>): Promise<T | undefined>;
  /** Rewrites this tree's paths in a text as the project's. */
  toProject(text: string): string;
}
