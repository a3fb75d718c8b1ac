import { byFile } from "../groups.ts";
import { allSettledOrThrow } from "../system/promises.ts";
import type { Judging } from "./judging.ts";

interface Task {
  readonly file: string;
  readonly onChangedLine?: boolean;
}

/** Does the tasks as many at once as the judge can take, those on changed lines first, and starts none after one has failed or `isOver`. */
export async function inParallel<T extends Task>(
  tasks: readonly T[],
  { judge, isOver }: Pick<Judging, "judge" | "isOver">,
  work: (task: T) => Promise<void>,
): Promise<void> {
  if (tasks.length === 0) return;
  const changed = fileQueue(tasks.filter((task) => task.onChangedLine));
  const others = fileQueue(tasks.filter((task) => !task.onChangedLine));
  let failed = false;
  async function keepWorking(): Promise<void> {
    let task: T | undefined;
    while (!failed && !isOver()) {
      task = changed.take(task?.file) ?? others.take(task?.file);
      if (task === undefined) return;
      await work(task).catch((error) => {
        failed = true;
        throw error;
      });
    }
  }
  await allSettledOrThrow(Array.from({ length: await judge.workers() }, keepWorking));
}

/**
 * A worker stays with its file, which keeps its checker's cache warm. It then takes a file that no worker has begun, and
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
