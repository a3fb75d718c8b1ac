import { join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod/mini";
import { shippedPath } from "../../assets.ts";
import { killGroup, startShell } from "../../system/processes.ts";
import type { CheckerError, Resident, ResidentAnswer, ResidentLaunch, ResidentStarter } from "../checker.ts";
import type { Invocation } from "../invocation.ts";
import { parsedJson, printedLines } from "../printed-text.ts";
import { projectPath } from "../project-paths.ts";
import { mypyError } from "./output.ts";

// The Node end of mypy_resident/server.py.

export const HELPER_FOLDER = "src/checkers/mypy/mypy_resident";

const errors = z.array(z.object({ path: z.string(), line: z.int(), code: z.string(), message: z.string() }));
const greeting = z.union([z.object({ baseline: errors }), z.object({ failure: z.string() })]);
const reply = z.union([
  z.object({ id: z.int(), errors, stoppedEarly: z.boolean() }),
  z.object({ id: z.int(), doubt: z.string() }),
]);
/** Runners and plugins may print on the same stream. */
const envelope = z.object({ typemut: z.union([reply, greeting]) });
type Reply = z.output<typeof reply>;

/** The helper times each check itself. This long after that, it must be stuck as a whole. */
const GRACE_MS = 5000;
const KEPT_STDERR = 4000;

type Launch = Omit<ResidentLaunch, "workers">;

export function mypyResident(invocation: Invocation): ResidentStarter {
  const start = (launch: Launch) => startMypyResident(invocation, launch);
  return { start, startEarly: start };
}

/** Builds the project once in the user's own mypy, which then answers each check from a fork. */
export async function startMypyResident(invocation: Invocation, launch: Launch): Promise<Resident> {
  if (process.platform === "win32") throw new Error("mypy is kept alive by forking it, which Windows cannot do");
  const helper = startHelper(invocation, launch);
  const first = await helper.greeted;
  if ("failure" in first) {
    await helper.stop();
    launch.signal.throwIfAborted();
    throw new Error(`mypy could not be kept alive: ${first.failure}`);
  }
  return {
    baseline: projectErrors(first.baseline, launch.root),
    followsSymlinks: true,
    async check({ texts, timeoutMs, errors }) {
      const [[file, text] = ["", ""]] = texts;
      if (texts.size > 1 || errors === "all")
        return { is: "inconclusive", why: "it takes one file, and may stop early" };
      return answerOf(
        await helper.ask(errors === "edited-files" ? "alone" : "judge", file, text, timeoutMs),
        launch.root,
      );
    },
    close: helper.stop,
  };
}

/**
 * Has the user's own way of starting mypy load the helper as a plugin. Their arguments travel as the text of
 * `--command`, so the shell expands them as it would have, and mypy reads them only when the helper asks it to.
 */
function helperCommand({ prefix, program, argsText }: Invocation): string {
  const own = `--config-file="$TYPEMUT_MYPY_CONFIG" --cache-dir=/dev/null`;
  return `${prefix}${program} ${own} --command="$(printf '%s\\n' ${argsText})"`;
}

function startHelper(invocation: Invocation, { root, env, signal }: Launch) {
  const child = startShell(helperCommand(invocation), {
    cwd: root,
    env: {
      ...env,
      TYPEMUT_MYPY_CONFIG: join(shippedPath(HELPER_FOLDER), "boot.ini"),
      PYTHONDONTWRITEBYTECODE: "1",
      // Workers would need a cache on disk.
      MYPY_NUM_WORKERS: undefined,
    },
    signal,
  });
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR);
  });
  const ended = new Promise<string>((resolve) => {
    child.once("error", ({ message }) => resolve(message));
    child.once("close", () => resolve(printedLines(stderr).findLast((line) => line.trim()) ?? "it ended"));
  });
  let end: string | undefined;
  const waiting = new Map<number, (reply: Reply) => void>();
  const greeted = new Promise<z.output<typeof greeting>>((resolve) => {
    createInterface(child.stdout).on("line", (line) => {
      const message = envelope.safeParse(parsedJson(line)).data?.typemut;
      if (message && "id" in message) waiting.get(message.id)?.(message);
      else if (message) resolve(message);
    });
    void ended.then((why) => {
      end = why;
      resolve({ failure: why });
      for (const [id, settle] of waiting) settle({ id, doubt: `the resident mypy has ended: ${why}` });
    });
  });
  const stop = async () => {
    if (end === undefined) killGroup(child);
    await ended;
  };

  let lastId = 0;
  const ask = (task: "judge" | "alone", file: string, text: string, timeoutMs: number) =>
    new Promise<Reply>((resolve) => {
      lastId += 1;
      const id = lastId;
      if (end !== undefined) return resolve({ id, doubt: `the resident mypy has ended: ${end}` });
      const timer = setTimeout(stop, timeoutMs + GRACE_MS);
      waiting.set(id, (message) => {
        clearTimeout(timer);
        waiting.delete(id);
        resolve(message);
      });
      child.stdin.write(`${JSON.stringify({ id, path: join(root, file), text, task, seconds: timeoutMs / 1000 })}\n`);
    });
  return { greeted, ask, stop };
}

function answerOf(message: Reply, root: string): ResidentAnswer {
  if ("doubt" in message) return { is: "inconclusive", why: message.doubt };
  const found = projectErrors(message.errors, root);
  if (found.length === 0) return { is: "passed" };
  if (message.stoppedEarly && found.every(({ broken }) => broken)) {
    return { is: "inconclusive", why: "it stopped at broken code, and a type error may follow" };
  }
  return { is: "failed", errors: found };
}

function projectErrors(reported: z.output<typeof errors>, root: string): CheckerError[] {
  return reported.map(({ path, line, code, message }) =>
    mypyError(projectPath(root, path), line, code, message.split("\n")[0] ?? ""),
  );
}
