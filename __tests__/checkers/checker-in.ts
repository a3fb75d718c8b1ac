import { onTestFinished } from "vitest";
import { recogniseChecker, warnIfGeneric } from "../../src/checkers/recognise.ts";
import { loadSettings } from "../../src/config/load.ts";
import { runShell } from "../../src/system/processes.ts";
import { recordingLog, testEnv } from "../support/project.ts";

/** The checker of a project, with a way to run its command and read what it says. */
export async function checkerIn({ root }, testCommand?: string, { env: more = {}, ...overrides } = {}) {
  const log = recordingLog();
  const env = { ...testEnv, ...more };
  const settings = { ...loadSettings({ root, env }, log), testCommand, ...overrides };
  const checker = await recogniseChecker(settings, log);
  warnIfGeneric(checker, settings, log);
  const shell = (command: string) => runShell(command, { cwd: root, env, signal: new AbortController().signal });
  const run = async () => checker.read(await shell(checker.command), root);
  return { ...checker, infos: log.infos, warnings: log.warnings, env, shell, run };
}

/** The same with its resident started, until the test ends. */
export async function residentIn(project, command: string, { workers = 1, env = {} } = {}) {
  const checker = await checkerIn(project, command, { env });
  const signal = new AbortController().signal;
  const resident = await checker.resident.start({ root: project.root, env: checker.env, workers, signal });
  onTestFinished(() => resident.close());
  const ask = (file: string, text: string, more = {}) =>
    resident.check({ worker: 0, texts: new Map([[file, text]]), errors: "first", timeoutMs: 120_000, ...more });
  return { ...checker, ...resident, ask };
}

/** Each error as `file:line`, with ` broken` where it is not a type error. */
export function places({ errors }) {
  return errors.map(({ file, line, broken }) => `${file}:${line}${broken ? " broken" : ""}`);
}
