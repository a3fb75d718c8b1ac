import { relative, resolve, sep } from "node:path";
import { askInterpreters, pathsIn } from "../../sandbox/interpreters.ts";
import { filesMatching } from "../../sandbox/matching-files.ts";
import { digest, digestOfFile } from "../../system/digest.ts";
import { runShell } from "../../system/processes.ts";
import { VERSION } from "../../version.ts";
import type { CheckerSetup } from "../setup.ts";

export type Conditions = Readonly<Record<string, string>>;

/** Digests of all that a kill rests on besides the source, by a name fit for the log. */
export async function conditionsOf(setup: CheckerSetup): Promise<Conditions> {
  const { settings, checker, env, signal } = setup;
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
  return {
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
}

export function changedConditions(before: Conditions, now: Conditions): string[] {
  return Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
}

async function checkerVersion({ checker, settings, env, signal, log }: CheckerSetup): Promise<string> {
  const launch = { cwd: settings.root, env, signal, timeoutMs: 60_000 };
  const output = checker.versionCommand === undefined ? undefined : await runShell(checker.versionCommand, launch);
  if (output?.exitCode === 0) return output.stdout.trim() || output.stderr.trim();
  log.info("Reuse: the checker's version is unknown, so an upgrade would go unnoticed. Set checker-version-command.");
  return "";
}
