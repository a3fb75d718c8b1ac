import { existsSync, readdirSync, realpathSync } from "node:fs";
import { isAbsolute, join, posix, relative, sep } from "node:path";
import type { Settings } from "../config/settings.ts";
import { UserError } from "../errors.ts";
import { nulSeparated, tryGit } from "../git/git.ts";
import { foldersAbove, isFile } from "../python/layout.ts";
import { globMatcher } from "../system/globs.ts";

const PYTHON_FILE = /\.pyi?$/;
export const TEST_CODE = /(^|\/)(tests?\/|(test_[^/]*|[^/]*_test|tests|conftest)\.pyi?$)/;

/** Which files are the project's, and which of them are to be mutated. Paths are from the root, with `/`. */
export interface SourceFiles {
  readonly modulePaths: readonly string[];
  /** Every Python file, tests included, sorted. */
  all(): string[];
  /** Those, and all others in the repository that a checker could be told to import: ignored and hidden ones too. */
  importable(): string[];
  /** Those under the module path and not excluded, sorted. */
  targets(): string[];
  /** The same test for one file, without listing any folder. */
  isTarget(file: string): boolean;
  /** The project's files and folders that a symlink in it gives a second name. */
  linkTargets(): string[];
}

export async function findSourceFiles(settings: Settings): Promise<SourceFiles> {
  const { root } = settings;
  const modulePaths = settings.modulePaths?.map((path) => checkedModulePath(root, path)) ?? ["."];
  const [ignored, way] = await Promise.all([ignoredPaths(settings), tryGit(settings, ["rev-parse", "--show-cdup"])]);
  const top = way.stdout.trim() || ".";
  const isExcluded = globMatcher(settings.excludedModules.map((glob) => glob.replace(/^\.\//, "")));
  const isInstalled = (path: string) =>
    /^(\.git|node_modules|site-packages|__pycache__)$/.test(posix.basename(path)) ||
    (!PYTHON_FILE.test(path) && existsSync(join(root, path, "pyvenv.cfg")));
  const isForeign = (path: string) => ignored.has(path) || posix.basename(path).startsWith(".") || isInstalled(path);
  const isWanted = (file: string) => !isExcluded(file) && (settings.modulePaths !== undefined || !TEST_CODE.test(file));
  const filesUnder = (paths: readonly string[]) =>
    [...new Set(paths.flatMap((path) => walk(root, path, isForeign)))].sort();
  return {
    modulePaths,
    all: () => filesUnder([".", ...modulePaths]),
    importable: () => walk(root, top, isInstalled).map((file) => relative(root, join(root, file)).replaceAll(sep, "/")),
    targets: () => filesUnder(modulePaths).filter(isWanted),
    isTarget(file) {
      const steps = [file, ...foldersAbove(file)];
      const depth = steps.findIndex((step) => modulePaths.includes(step));
      return PYTHON_FILE.test(file) && depth >= 0 && !steps.slice(0, depth).some(isForeign) && isWanted(file);
    },
    linkTargets: () => symlinksUnder(root, ".", isForeign).flatMap((link) => realPathIn(root, link) ?? []),
  };
}

/** Why a file must not be written to, if it is or lies behind a symlink. */
export function symlinkReason(root: string, file: string): string | undefined {
  const real = existsSync(join(root, file)) ? realPathIn(root, file) : file;
  if (real === file) return undefined;
  if (real === undefined) return "it is a symlink that leaves the project, and is never written through.";
  return `it is a symlink to ${real}, which is mutated only under that name.`;
}

/** Unset where it lies outside the root. */
function realPathIn(root: string, path: string): string | undefined {
  const real = relative(root, realpathSync(join(root, path)));
  return real.split(sep)[0] === ".." || isAbsolute(real) ? undefined : real.split(sep).join("/") || ".";
}

function checkedModulePath(root: string, path: string): string {
  if (existsSync(join(root, path))) return realPathIn(root, path) ?? path;
  throw new UserError(`module-path "${path}" does not exist in ${root}. Set it to the folder that holds your package.`);
}

/** Empty outside a repository. An ignored folder is listed without its contents. */
async function ignoredPaths(settings: Settings): Promise<Set<string>> {
  const { stdout } = await tryGit(settings, [
    "ls-files",
    "-z",
    "--others",
    "--ignored",
    "--exclude-standard",
    "--directory",
  ]);
  return new Set(nulSeparated(stdout).map((path) => path.replace(/\/$/, "")));
}

/** Symlinked folders are not entered. */
function walk(root: string, path: string, isForeign: (path: string) => boolean): string[] {
  if (isFile(join(root, path))) return PYTHON_FILE.test(path) ? [path] : [];
  return entriesOf(join(root, path)).flatMap((entry) => {
    const child = posix.join(path, entry.name);
    if (entry.isDirectory()) return isForeign(child) ? [] : walk(root, child, isForeign);
    return PYTHON_FILE.test(child) && !isForeign(child) && isFile(join(root, child)) ? [child] : [];
  });
}

function symlinksUnder(root: string, folder: string, isForeign: (path: string) => boolean): string[] {
  return entriesOf(join(root, folder)).flatMap((entry) => {
    const child = posix.join(folder, entry.name);
    if (entry.isDirectory()) return isForeign(child) ? [] : symlinksUnder(root, child, isForeign);
    return entry.isSymbolicLink() && !entry.name.startsWith(".") && existsSync(join(root, child)) ? [child] : [];
  });
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // Such as a database's folder that a container made: no checker can read it either.
    return [];
  }
}
