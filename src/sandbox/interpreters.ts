import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import * as z from "zod/mini";
import type { Launch } from "../system/processes.ts";
import { nearbyVirtualenvs } from "./environment.ts";

const [BIN, PYTHONS] = process.platform === "win32" ? ["Scripts", ["python.exe"]] : ["bin", ["python", "python3"]];
const QUESTION = "import json, sys; print(json.dumps({'version': sys.version, 'path': sys.path}))";
const answer = z.object({ version: z.string(), path: z.array(z.string()) });

export type Interpreter = z.output<typeof answer>;

/** Asks each Python that the command could be using. A shell command does not say which one it is. */
export async function askInterpreters(command: string, { cwd, env, signal }: Launch): Promise<Interpreter[]> {
  const pythonIn = (folder: string) => PYTHONS.map((name) => resolve(cwd, folder, name)).find(existsSync) ?? [];
  const virtualenvs = [...nearbyVirtualenvs(cwd, env), ...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : [])];
  const programs = pathsIn(command).filter((word) => dirname(word) !== ".");
  const pythons = new Set([
    ...virtualenvs.flatMap((folder) => pythonIn(join(folder, BIN))),
    ...programs.flatMap((program) => pythonIn(dirname(program))),
    ...(env.PATH ?? env.Path ?? "").split(delimiter).flatMap(pythonIn).slice(0, 1),
  ]);
  const ask = async (python: string) => {
    // Not run in the project, where a `json.py` would be imported.
    const options = { cwd: dirname(python), env, signal, timeout: 30_000, windowsHide: true };
    const { stdout } = await promisify(execFile)(python, ["-B", "-E", "-c", QUESTION], options);
    return answer.parse(JSON.parse(stdout));
  };
  const answers = await Promise.allSettled([...pythons].map(ask));
  return answers.flatMap((settled) => (settled.status === "fulfilled" ? [settled.value] : []));
}

/** The words of a command that could name a file. */
export function pathsIn(command: string): string[] {
  return [...command.matchAll(/"([^"]+)"|'([^']+)'|[^\s"'=;&|()<>]+/g)].map(
    (match) => match[1] ?? match[2] ?? match[0],
  );
}
