import { existsSync, lstatSync, readdirSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";

/** Tests a text against globs as Python's `fnmatchcase` does: `*` crosses dots and slashes. */
export function globMatcher(globs: readonly string[]): (text: string) => boolean {
  const patterns = globs.map((glob) => glob.replace(/\[(!?)(.[^\]]*)\]|[^*?]/gs, plainToken));
  const matches = picomatch(
    patterns.map((pattern) => `_${pattern}`),
    { posix: true, literalBrackets: false, fastpaths: false },
  );
  return (text) => matches(`_${withoutSyntax(text)}`);
}

function plainToken(token: string, negation?: string, members?: string): string {
  if (members === undefined || token === "[!]") return withoutSyntax(token);
  return `[${negation}${members.replace(/(.)-(.)|./gs, plainMember)}]`;
}

function plainMember(member: string, low?: string, high?: string): string {
  if (low === undefined || high === undefined) return withoutSyntax(member);
  return low <= high ? `${withoutSyntax(low)}-${withoutSyntax(high)}` : "\uF8FF";
}

/** Moves ASCII, in its order, to private-use characters, where picomatch sees no slash, dot, brace or escape. */
function withoutSyntax(text: string): string {
  return text.replace(/\p{ASCII}/gu, (character) => String.fromCharCode(0xe000 + character.charCodeAt(0)));
}

/**
 * The files and folders that a path or a glob from `root` names, as absolute paths. `enters` is asked of each folder on
 * the way; the one that the glob starts from has depth 0.
 */
export function pathsMatching(
  root: string,
  pattern: string,
  enters: (folder: string, depth: number) => boolean = isFolder,
): string[] {
  if (existsSync(resolve(root, pattern))) return [resolve(root, pattern)];
  const { base, glob } = picomatch.scan(pattern.replaceAll(sep, "/").replace(/\/$/, ""));
  if (glob === "") return [];
  const start = resolve(root, base);
  const matches = picomatch(glob, { dot: true, posix: true });
  const deepest = glob.includes("**") ? Number.POSITIVE_INFINITY : glob.split("/").length;
  const below = (folder: string, depth: number): string[] =>
    depth < deepest && enters(folder, depth)
      ? childrenOf(folder).flatMap((child) => [child, ...below(child, depth + 1)])
      : [];
  return below(start, 0).filter((path) => matches(relative(start, path).replaceAll(sep, "/")));
}

/** Not a symlink to one. */
export function isFolder(path: string): boolean {
  try {
    return lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function childrenOf(path: string): string[] {
  try {
    return readdirSync(path).flatMap((name) => (name === ".git" ? [] : join(path, name)));
  } catch {
    // Not a folder, or another user's.
    return [];
  }
}
