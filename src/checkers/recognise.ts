import type { CheckerName, Settings } from "../config/settings.ts";
import type { Log } from "../log.ts";
import type { Checker } from "./checker.ts";
import { defaultCommand } from "./default-command.ts";
import { type Invocation, parseCommand } from "./invocation.ts";
import { type Profile, profileOf } from "./profile.ts";
import { projectPath } from "./project-paths.ts";
import { readOutput } from "./reading.ts";

/** Works out which checker `test-command` runs and how it is set up. It starts no checker. */
export async function recogniseChecker(settings: Settings, log: Log): Promise<Checker> {
  const command = settings.testCommand ?? (await defaultCommand(settings));
  if (settings.testCommand === undefined) log.info(`No test-command is set, so it is: ${command}`);
  const { calls, folders } = parseCommand(command);
  const name = settings.checker === "auto" ? nameOf(calls, log) : settings.checker;
  const call = calls.find((candidate) => candidate.name === name);
  const hiddenCall = { folder: folders[0] ?? ".", args: [], assignments: {} };
  const profile = name === "generic" ? undefined : profileOf(name, call ?? hiddenCall, settings);
  const expected = {
    name,
    calls,
    folders: call ? [call.folder, ...folders] : folders,
    warningsFail: profile?.warningsFail ?? false,
  };
  return {
    name,
    command,
    versionCommand: settings.checkerVersionCommand ?? versionCommand(name, call ? [call] : calls),
    configFiles: profile?.configurations.map(({ path }) => projectPath(settings.root, path)) ?? [],
    cache: profile?.cache ?? { is: "none" },
    cacheMayTravel: profile?.cacheMayTravel ?? false,
    read: (output, root) => readOutput(output, root, expected),
    resident: residentOf(name, profile, call),
  };
}

function nameOf(calls: readonly Invocation[], log: Log): CheckerName {
  const names = [...new Set(calls.map(({ name }) => name))];
  if (names.length === 1 && names[0]) return names[0];
  const found =
    names.length === 0 ? "no type checker that is known here" : `several type checkers (${names.join(", ")})`;
  log.warn(
    `test-command names ${found}, so it is treated as generic: no cache is copied to workers. Set the "checker" key ` +
      'to mypy, pyright, basedpyright, ty or pyrefly, or to "generic" to silence this warning.',
  );
  return "generic";
}

function versionCommand(name: CheckerName, calls: readonly Invocation[]): string | undefined {
  const commands = calls.map(({ prefix, program }) => `${prefix}${program} --version`);
  if (commands.length > 1) return commands.map((command) => `(${command})`).join(" && ");
  return commands[0] ?? (name === "generic" ? undefined : `${name} --version`);
}

function residentOf(
  name: CheckerName,
  profile: Profile | undefined,
  call: Invocation | undefined,
): Checker["resident"] {
  if (!profile) return { whyNot: "the checker is generic" };
  if (!call) return { whyNot: `test-command does not call ${name} directly` };
  return call.notPlain ? { whyNot: call.notPlain } : profile.resident(call);
}
