import { join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod/mini";
import { shippedPath } from "../../assets.ts";
import { killGroup, startShell } from "../../system/processes.ts";
import type { Invocation } from "../call.ts";
import type { Question, ResidentLaunch } from "../checker.ts";
import { parsedJson, printedLines } from "../printed-text.ts";

// The Node end of mypy_resident/server.py.

export const HELPER_FOLDER = "src/checkers/mypy/mypy_resident";

const errors = z.array(z.object({ path: z.string(), line: z.int(), code: z.string(), message: z.string() }));
const paths = z.array(z.string());
const build = z.object({ baseline: errors, version: z.string(), digest: z.string(), files: paths, skimmed: paths });
const greeting = z.union([build, z.object({ failure: z.string() })]);
const reply = z.union([
  z.object({ id: z.int(), errors, stoppedEarly: z.boolean() }),
  z.object({ id: z.int(), inconclusive: z.string() }),
]);
/** Runners and plugins may print on the same stream. */
const envelope = z.object({ typemut: z.union([reply, greeting]) });

export type ReportedErrors = z.output<typeof errors>;
export type Reply = z.output<typeof reply>;

/** One process of the user's mypy, with our Python code in it. */
export interface Helper {
  /** Once it has built the project, or failed to. `digest` is of the project's texts. */
  readonly greeted: Promise<z.output<typeof greeting>>;
  ask(question: Question): Promise<Reply>;
  /** Starts on the work that any edit of these files will need. */
  expect(files: readonly string[], timeoutMs: number): void;
  /** Its last words, if it has ended. */
  whyEnded(): string | undefined;
  stop(): Promise<void>;
}

/** The helper times each check itself. This long after that, it must be stuck as a whole. */
const GRACE_MS = 5000;
const KEPT_STDERR = 4000;

/**
 * Has the user's own way of starting mypy load the helper as a plugin. Their arguments travel as the text of
 * `--command`, so the shell expands them as it would have, and mypy reads them only when the helper asks it to.
 */
function helperCommand({ prefix, program, argsText }: Invocation): string {
  const own = `--config-file="$TYPEMUT_MYPY_CONFIG" --cache-dir=/dev/null`;
  return `${prefix}${program} ${own} --command="$(printf '%s\\n' ${argsText})"`;
}

export function startHelper(invocation: Invocation, launch: Omit<ResidentLaunch, "workers">): Helper {
  const { root, env, signal, libraryCache, focus = [] } = launch;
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
  const send = (message: object) => void child.stdin.write(`${JSON.stringify(message)}\n`);
  send({ libraryCache, focus: focus.map((file) => join(root, file)) });
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR);
  });
  const ended = new Promise<string>((resolve) => {
    child.once("error", ({ message }) => resolve(message));
    child.once("close", () => resolve(printedLines(stderr).findLast((line) => line.trim()) ?? "it ended"));
  });
  // Its forks hold the same pipes, and would keep its death from showing.
  child.once("exit", () => killGroup(child));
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
      for (const [id, settle] of waiting) settle({ id, inconclusive: `the resident mypy has ended: ${why}` });
    });
  });
  const stop = async () => {
    if (end === undefined) killGroup(child);
    await ended;
  };

  let lastId = 0;
  const ask = ({ texts, errors, timeoutMs }: Question) =>
    new Promise<Reply>((resolve) => {
      lastId += 1;
      const id = lastId;
      if (end !== undefined) return resolve({ id, inconclusive: `the resident mypy has ended: ${end}` });
      const timer = setTimeout(stop, timeoutMs + GRACE_MS);
      waiting.set(id, (message) => {
        clearTimeout(timer);
        waiting.delete(id);
        resolve(message);
      });
      const byPath = Object.fromEntries([...texts].map(([file, text]) => [join(root, file), text]));
      send({ id, texts: byPath, errors: errors === "planted" ? "edited-files" : errors, seconds: timeoutMs / 1000 });
    });
  const expect = (files: readonly string[], timeoutMs: number) =>
    send({ id: 0, expect: files.map((file) => join(root, file)), seconds: timeoutMs / 1000 });
  return { greeted, ask, expect, whyEnded: () => end, stop };
}
