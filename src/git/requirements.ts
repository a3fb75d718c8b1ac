import { UserError } from "../errors.ts";
import { type GitFolder, tryGit } from "./git.ts";

/** The first whose `rev-parse` takes `--end-of-options`. */
const OLDEST = { major: 2, minor: 30 };

export const INSTALL_GIT =
  `Install git ${OLDEST.major}.${OLDEST.minor} or newer in a step before actions/checkout, ` +
  "which without it downloads the files and no history.";

/** For a job's container, which may have an old git or none. */
export async function requireGit(folder: GitFolder): Promise<void> {
  const { stdout } = await tryGit(folder, ["--version"]);
  const [version, major = 0, minor = 0] = /(\d+)\.(\d+)/.exec(stdout) ?? [];
  if (version === undefined) throw new UserError(`git was not found. ${INSTALL_GIT}`);
  if ((Number(major) - OLDEST.major || Number(minor) - OLDEST.minor) < 0) {
    throw new UserError(`git ${version} is too old. ${INSTALL_GIT}`);
  }
  // From 2.35.2, and in patches of older ones, git checks the owner. Only from 2.38 can its command line waive that.
  const { stderr } = await tryGit(folder, ["rev-parse", "--git-dir"]);
  const path = /(?:unsafe repository \(|dubious ownership in repository at )'(.+?)'/.exec(stderr)?.[1];
  if (path === undefined) return;
  throw new UserError(
    `git ${version} refuses ${path}, which another user owns. Install git 2.38 or newer, or run ` +
      `"git config --global --add safe.directory '*'" in an earlier step.`,
  );
}
