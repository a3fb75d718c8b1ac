import { byFile } from "../groups.ts";

interface Task {
  readonly file: string;
  readonly onChangedLine?: boolean;
}

/** Like `Promise.all`, but nothing is still running when it rejects. */
export async function allSettledOrThrow(work: readonly Promise<unknown>[]): Promise<void> {
  const failure = (await Promise.allSettled(work)).find((settled) => settled.status === "rejected");
  if (failure) throw failure.reason;
}

/** Does the tasks in `lanes` at once, and starts none after one has failed or `isOver`. */
export async function inLanes<T extends Task>(
  tasks: readonly T[],
  { lanes, isOver = () => false }: { readonly lanes: number; readonly isOver?: () => boolean },
  work: (task: T, lane: number) => Promise<void>,
): Promise<void> {
  const changed = fileQueue(tasks.filter((task) => task.onChangedLine));
  const others = fileQueue(tasks.filter((task) => !task.onChangedLine));
  let failed = false;
  async function runLane(lane: number): Promise<void> {
    let task: T | undefined;
    while (!failed && !isOver()) {
      task = changed.take(task?.file) ?? others.take(task?.file);
      if (task === undefined) return;
      await work(task, lane).catch((error) => {
        failed = true;
        throw error;
      });
    }
  }
  await allSettledOrThrow(Array.from({ length: lanes }, (_, lane) => runLane(lane)));
}

/**
 * A lane stays with its file, which keeps its checker's cache warm. It then takes a file that no lane has begun, and
 * when there is none, helps with the file that has most left.
 */
function fileQueue<T extends Task>(tasks: readonly T[]): { take(lastFile: string | undefined): T | undefined } {
  const waiting = byFile(tasks.toReversed());
  const notBegun = [...byFile(tasks).keys()].reverse();
  const longest = () => [...waiting].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];

  function nextFile(): string | undefined {
    let file = notBegun.pop();
    while (file !== undefined && !waiting.has(file)) file = notBegun.pop();
    return file ?? longest();
  }

  return {
    take(lastFile) {
      const file = lastFile !== undefined && waiting.has(lastFile) ? lastFile : nextFile();
      if (file === undefined) return undefined;
      const task = waiting.get(file)?.pop();
      if (waiting.get(file)?.length === 0) waiting.delete(file);
      return task;
    },
  };
}
