import { resolve } from "node:path";
import { listed } from "../listing.ts";
import type { Log } from "../log.ts";
import type { Environment } from "../system/processes.ts";
import type { Invocation } from "./call.ts";
import type { Call, Checker, CheckerSettings } from "./checker.ts";
import { defaultCheck, WHERE_TO_PASTE } from "./default-command.ts";
import { CHECKERS, checkerNamed, GENERIC } from "./index.ts";
import { parseCommand } from "./invocation.ts";
import type { CheckerKind, Profile } from "./kind.ts";
import { projectPath } from "./project-paths.ts";
import { readOutput } from "./reading.ts";

const OTHERS_SHOWN = 5;
const IMPORT_PATH_VARIABLES = [...CHECKERS.flatMap((kind) => kind.importPathVariables ?? []), "PYTHONPATH"];
/** Where a checker behind a script or a Makefile is likely to be configured. */
const USUAL_CONFIGURATION = [
  "pyproject.toml",
  ...new Set(CHECKERS.flatMap((kind) => kind.configurationFiles)),
  "Makefile",
  "tox.ini",
];

/** Works out which checker `test-command` runs and how it is set up. It starts no checker. */
export async function recogniseChecker(settings: CheckerSettings, log: Log): Promise<Checker> {
  if (settings.testCommand !== undefined) return checkerOf(settings.testCommand, settings);
  const { command, source, fallback, others } = await defaultCheck(settings);
  log.info(`No test-command is set, so it is${source ? ` taken from ${source}` : ""}: ${command}`);
  if (others.length > 0) {
    log.info(
      `To use another of the project's checks, put its line ${WHERE_TO_PASTE}:\n${listed(others, OTHERS_SHOWN)}`,
    );
  }
  return { ...checkerOf(command, settings), fallback };
}

export function checkerOf(command: string, settings: CheckerSettings): Checker {
  const { root } = settings;
  const { calls, folders, isSequence, hasOtherSteps, hasSeveralLines } = parseCommand(command);
  const kind = settings.checker === "auto" ? onlyKindIn(calls) : checkerNamed(settings.checker);
  const call = calls.find(({ name }) => name === kind?.name);
  const hiddenCall = { folder: folders[0] ?? ".", args: [], assignments: {} };
  const profile = profileOf(kind, call ?? hiddenCall, settings);
  const cache = profile?.cache ?? { is: "none" };
  const expected = {
    kind,
    calls,
    folders: call ? [call.folder, ...folders] : folders,
    warningsFail: profile?.warningsFail ?? false,
  };
  const read: Call["read"] = (output, where) => readOutput(output, where, expected);
  const isOneCall = calls.length === 1 && !hasOtherSteps;
  const apart = isOneCall
    ? [{ command, read, tunedEnv: kind?.tunedEnv }]
    : isSequence
      ? calls.map((each) => callAlone(each, settings))
      : [];
  const profiles =
    calls.length > 0
      ? calls.map((each) => profileOf(checkerNamed(each.name), each, settings))
      : (kind ? [kind] : CHECKERS).map((each) => profileOf(each, hiddenCall, settings));
  return {
    name: kind?.name ?? GENERIC,
    command,
    calls: apart,
    hasOtherSteps: hasOtherSteps || apart.length === 0,
    hasSeveralLines,
    acceptedErrors: profiles.flatMap((each) => each?.acceptedErrors ?? []),
    isHidden: call === undefined,
    versionCommand: settings.checkerVersionCommand ?? versionCommand(kind, call ? [call] : calls),
    configFiles: profile?.configurations.map(({ path }) => projectPath(root, path)) ?? [],
    likelyConfigFiles: call ? [] : USUAL_CONFIGURATION,
    importPathVariables: IMPORT_PATH_VARIABLES,
    cache,
    envWithCacheIn: (folder) => cacheEnv(kind, folder),
    // A script or a Makefile can run a checker with a cache that we cannot see.
    envWithPrivateCache: (own) => (!kind || (cache.is === "shared" && !cache.pinned) ? cacheEnv(kind, own) : {}),
    isMissingImport: (error) => (kind ? [kind] : CHECKERS).some(({ dialect }) => dialect.isMissingImport(error)),
    read,
    resident: residentOf(kind, profile, call),
  };
}

function profileOf(
  kind: CheckerKind | undefined,
  { folder, args, assignments }: Pick<Invocation, "folder" | "args" | "assignments">,
  { root, env }: CheckerSettings,
): Profile | undefined {
  return kind?.profile({ root, env, folder: resolve(root, folder), args, assignments });
}

function callAlone(call: Invocation, settings: CheckerSettings): Call {
  const kind = checkerNamed(call.name);
  const warningsFail = profileOf(kind, call, settings)?.warningsFail ?? false;
  return {
    command: `${call.prefix}${call.program} ${call.argsText}`,
    tunedEnv: kind?.tunedEnv,
    read: (output, root) => readOutput(output, root, { kind, calls: [call], folders: [call.folder], warningsFail }),
  };
}

function onlyKindIn(calls: readonly Invocation[]): CheckerKind | undefined {
  const [name, another] = new Set(calls.map((call) => call.name));
  return another === undefined ? checkerNamed(name) : undefined;
}

/** For when it is settled what will run. */
export function warnIfGeneric({ name, command }: Checker, settings: CheckerSettings, log: Log): void {
  if (name !== GENERIC || settings.checker !== "auto" || settings.testCommand === undefined) return;
  const names = [...new Set(parseCommand(command).calls.map((call) => call.name))];
  const found =
    names.length === 0 ? "no type checker that is known here" : `several type checkers (${names.join(", ")})`;
  log.warn(
    `test-command names ${found}, so it is treated as generic: no cache is copied to workers. Set the "checker" key ` +
      `to one of ${CHECKERS.map((kind) => kind.name).join(", ")}, or to "${GENERIC}" to silence this warning.`,
  );
}

function cacheEnv(kind: CheckerKind | undefined, folder: string): Environment {
  return Object.assign({}, ...(kind ? [kind] : CHECKERS).map((each) => each.cacheEnv?.(folder)));
}

function versionCommand(kind: CheckerKind | undefined, calls: readonly Invocation[]): string | undefined {
  const commands = calls.map(({ prefix, program }) => `${prefix}${program} --version`);
  if (commands.length > 1) return commands.map((command) => `(${command})`).join(" && ");
  return commands[0] ?? (kind && `${kind.name} --version`);
}

function residentOf(
  kind: CheckerKind | undefined,
  profile: Profile | undefined,
  call: Invocation | undefined,
): Checker["resident"] {
  if (!kind || !profile) return { whyNot: "the checker is generic" };
  if (!call) return { whyNot: `test-command does not call ${kind.name} directly` };
  return call.notPlain ? { whyNot: call.notPlain } : profile.resident(call);
}
