import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type GitFolder, nulSeparated, tryGit } from "../../git/git.ts";
import type { CheckerKind } from "../kind.ts";

/** mypy, unlike the others, checks nothing unless it is told what. */
export const mypyDefaultArguments: CheckerKind["defaultArguments"] = async (project) => {
  if (["files", "packages", "modules"].some((key) => project.configuration?.values[key])) return [];
  return project.paths.length > 0 ? project.paths : [".", ...(await exclusionOfOtherFolders(project))];
};

/** Arguments that keep mypy out of the root's tests and ignored folders. It skips hidden ones by itself. */
async function exclusionOfOtherFolders(project: GitFolder): Promise<string[]> {
  const { root } = project;
  const folders = readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^(\.|__pycache__$|node_modules$)/.test(entry.name))
    .map(({ name }) => name);
  const check = await tryGit(project, ["check-ignore", "--stdin", "-z"], folders.map((name) => `${name}\0`).join(""));
  const ignored = nulSeparated(check.stdout);
  const excluded = folders.filter(
    (name) => /^tests?$/.test(name) || ignored.includes(name) || existsSync(join(root, name, "pyvenv.cfg")),
  );
  const patterns = excluded.sort().map((name) => name.replace(/[^\w-]/g, (character) => `\\${character}`));
  return patterns.length > 0 ? ["--exclude", `^(${patterns.join("|")})/`] : [];
}
