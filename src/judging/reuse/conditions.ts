import { basename, relative, resolve, sep } from "node:path";
import { firstFew } from "../../listing.ts";
import { askInterpreters, pathsIn } from "../../sandbox/interpreters.ts";
import { filesMatching } from "../../sandbox/matching-files.ts";
import { digest, digestOfFile } from "../../system/digest.ts";
import { childrenOf } from "../../system/globs.ts";
import { isInside } from "../../system/paths.ts";
import { runShell } from "../../system/processes.ts";
import { VERSION } from "../../version.ts";
import type { CheckerSetup } from "../setup.ts";
import type { Store } from "./store.ts";

type Digests = Readonly<Record<string, string>>;

/** All that a kill rests on besides the project's source, as the store keeps it. */
export type Grounds = { readonly [Part in "conditions" | "surroundings" | "read"]: Digests };

/** `filesRead` is the checker's own list, where it gives one: absolute. */
export async function groundsOf(setup: CheckerSetup, filesRead: Promise<readonly string[]>): Promise<Grounds> {
  const { project, settings, checker, env, signal } = setup;
  const { root } = settings;
  const [version, interpreters] = await Promise.all([
    checkerVersion(setup),
    askInterpreters(checker.command, { cwd: root, env, signal }),
  ]);
  const configuration = [...checker.configFiles, ...checker.likelyConfigFiles];
  const scripts = pathsIn(checker.command).filter((word) => checker.isHidden && /\.(sh|py|bat|ps1)$|\//.test(word));
  const variables = checker.importPathVariables;
  const keyFiles = settings.cacheKeyFiles.flatMap((pattern) => filesMatching(root, pattern));
  const ofFiles = (what: string, files: readonly string[]) =>
    files.flatMap((file) => {
      const content = digestOfFile(resolve(root, file));
      return content === undefined ? [] : [[`${what} ${file.split(sep).join("/")}`, content]];
    });
  const conditions = {
    "the version of typemut-action": VERSION,
    "the checker's version": digest(version),
    "the Python version": digest([...new Set(interpreters.map((python) => python.version))].join()),
    "test-command": digest(JSON.stringify([checker.name, checker.command])),
    [variables.join(" or ")]: digest(JSON.stringify(variables.map((name) => env[name]))),
    ...Object.fromEntries([
      ...ofFiles("the checker's configuration in", configuration),
      ...ofFiles("test-command's script", scripts),
      ...ofFiles(
        "the cache-key-files entry",
        keyFiles.map((path) => relative(root, path)),
      ),
    ]),
  };
  const libraries = interpreters.flatMap(({ path }) => path).filter((path) => /(site|dist)-packages$/.test(path));
  const installed = libraries
    .flatMap(childrenOf)
    .map((path) => basename(path))
    .filter((name) => name !== "__pycache__");
  const named = [...checker.command.matchAll(/\$\{?(\w+)/g)].map(([, name = ""]) => env[name]);
  const surroundings = {
    "the installed packages": digest([...new Set(installed)].sort().join()),
    "a variable that test-command names": digest(JSON.stringify(named)),
  };
  const own = new Set(project.files.all().map((file) => resolve(root, file)));
  const others = (await filesRead).filter((path) => !own.has(path));
  const read = others.flatMap((path) => {
    const content = digestOfFile(path);
    return content === undefined ? [] : [[isInside(root, path) ? relative(root, path) : path, content]];
  });
  return { conditions, surroundings, read: Object.fromEntries(read) };
}

/** What is no longer as it was, by names fit for the log. */
export function changedSince(store: Store, now: Grounds, root: string): string[] {
  const differing = (before: Digests, after: Digests) =>
    Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  // A tool's temporary environment holds the same files under another path each time.
  const stillRead = new Set(Object.values(now.read));
  const changed = Object.entries(store.read ?? {}).filter(
    ([path, content]) => !stillRead.has(content) && digestOfFile(resolve(root, path)) !== content,
  );
  return [
    ...differing(store.conditions, now.conditions),
    ...differing(store.surroundings ?? now.surroundings, now.surroundings),
    ...(changed.length > 0 ? [`${firstFew(changed.map(([path]) => path))}, which the checker read`] : []),
  ];
}

async function checkerVersion({ checker, settings, env, signal, log }: CheckerSetup): Promise<string> {
  const launch = { cwd: settings.root, env, signal, timeoutMs: 60_000 };
  const output = checker.versionCommand === undefined ? undefined : await runShell(checker.versionCommand, launch);
  if (output?.exitCode === 0) return output.stdout.trim() || output.stderr.trim();
  log.info("Reuse: the checker's version is unknown, so an upgrade would go unnoticed. Set checker-version-command.");
  return "";
}
