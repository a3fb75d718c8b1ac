import type { Resident } from "../checker.ts";

/**
 * A new server needs as long to load the project as another needs for ten questions, which may be all that a review waits
 * for. So the first server answers in its place until it has.
 */
export function onFirstUntilLoaded(loadedAtStart: number, check: Resident["check"]): Resident["check"] {
  const isLoaded = new Map<number, boolean>();
  return (question) => {
    const { worker } = question;
    if (worker < loadedAtStart || isLoaded.get(worker)) return check(question);
    if (!isLoaded.has(worker)) void check({ ...question, errors: "planted" }).then(() => isLoaded.set(worker, true));
    isLoaded.set(worker, false);
    return check({ ...question, worker: 0 });
  };
}
