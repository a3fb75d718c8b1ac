import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { parse } from "yaml";
import { REPOSITORY, VENV_BIN } from "../../../scripts/paths.ts";
import type { WorkflowEvent } from "./events.ts";
import { FULL_NAME, gitEnv } from "./repository.ts";
import { type LoopbackGitHub, TOKEN } from "./server.ts";

interface Manifest {
  readonly inputs: Record<string, { default?: string }>;
  readonly outputs: Record<string, unknown>;
  readonly runs: { readonly main: string };
}

export interface Step {
  readonly github: LoopbackGitHub;
  readonly event: WorkflowEvent;
  /** By default, actions/checkout's default checkout. */
  readonly workspace?: string;
  readonly inputs?: Record<string, string | number | boolean>;
  readonly env?: Record<string, string>;
  /** The folder that holds action.yml. */
  readonly action?: string;
  /** Told the step's process id. */
  readonly onStart?: (pid: number) => void;
}

/** A workflow command that the runner would act on. */
export interface Command {
  readonly name: string;
  readonly properties: Record<string, string>;
  readonly text: string;
}

/** Starts the built action as the runner does, from action.yml, aimed at the loopback GitHub only. */
export async function runStep(step: Step) {
  const { github, event, workspace = github.checkOut(event.sha), action = REPOSITORY } = step;
  const manifest: Manifest = parse(readFileSync(join(action, "action.yml"), "utf8"));
  const temp = mkdtempSync(join(github.folder, "runner-"));
  const file = (name: string, content = "") => {
    writeFileSync(join(temp, name), content);
    return join(temp, name);
  };
  const env = {
    ...machineEnv(),
    ...inputEnv(manifest, step.inputs),
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: `${github.url}/api/v3`,
    GITHUB_GRAPHQL_URL: `${github.url}/api/graphql`,
    GITHUB_REPOSITORY: FULL_NAME,
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(event.payload)),
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_OUTPUT: file("output"),
    GITHUB_ENV: file("env"),
    GITHUB_PATH: file("path"),
    GITHUB_STATE: file("state"),
    GITHUB_STEP_SUMMARY: file("summary"),
    RUNNER_TEMP: temp,
    ...step.env,
  };
  const options = { cwd: workspace, env, extendEnv: false, reject: false, all: true } as const;
  const running = execa(process.execPath, [join(action, manifest.runs.main)], options);
  if (running.pid) step.onStart?.(running.pid);
  const { exitCode, all: log } = await running;
  return {
    exitCode,
    log,
    workspace,
    commands: commandsIn(log),
    outputs: outputsIn(readFileSync(env.GITHUB_OUTPUT, "utf8"), manifest),
    summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8"),
  };
}

/** The pinned checkers on the PATH, and nothing of a surrounding workflow. */
function machineEnv(): Record<string, string | undefined> {
  const own = Object.entries(process.env).filter(([name]) => !/^(GITHUB_|ACTIONS_|RUNNER_|INPUT_|PATH$)/i.test(name));
  // npm's pyright comes first: basedpyright installs a program of the same name.
  const path = [join(REPOSITORY, "node_modules", ".bin"), VENV_BIN, process.env.PATH].join(delimiter);
  return { ...Object.fromEntries(own), ...gitEnv, PATH: path, no_proxy: "127.0.0.1" };
}

function inputEnv({ inputs }: Manifest, given: Step["inputs"] = {}): Record<string, string> {
  const unknown = Object.keys(given).find((name) => !(name in inputs));
  if (unknown) throw new Error(`action.yml has no input "${unknown}".`);
  const entries = Object.entries(inputs).map(([name, input]) => {
    const value = given[name] ?? input.default?.replace(/\$\{\{ github\.token \}\}/, TOKEN) ?? "";
    return [`INPUT_${name.toUpperCase()}`, String(value)];
  });
  return Object.fromEntries(entries);
}

function outputsIn(text: string, { outputs }: Manifest): Record<string, string> {
  const set = [...text.matchAll(/^(.+)<<(.+?)\r?\n([\s\S]*?)\r?\n\2/gm)].map(([, name = "", , value]) => [name, value]);
  const unknown = set.find(([name = ""]) => !(name in outputs));
  if (unknown) throw new Error(`action.yml has no output "${unknown[0]}".`);
  return Object.fromEntries(set);
}

/** The runner takes `::name::` after leading space, and the older `##[name]` anywhere in a line. */
function commandsIn(log: string): Command[] {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+) ?(.*?)::(.*)$/.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)$/.exec(line);
    if (!match) return [];
    const [, name = "", properties = "", text = ""] = match;
    const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value = ""]) => [key, unescaped(value)]);
    return name === "debug" ? [] : [{ name, properties: Object.fromEntries(pairs), text: unescaped(text) }];
  });
}

function unescaped(text: string): string {
  return text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
}
