/** Calls `make` on first use, and gives the same value ever after. */
export function once<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** Gives a function that runs each piece of work after the one before it has ended. */
export function takingTurns(): <T>(work: () => Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = last.then(work, work);
    last = turn;
    return turn;
  };
}

/** For work begun ahead of need: its failure is for whoever awaits it, and is no crash if nobody does. */
export function inBackground<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}

/** Like `Promise.all`, but nothing is still running when it rejects. */
export async function allSettledOrThrow(work: readonly Promise<unknown>[]): Promise<void> {
  const failure = (await Promise.allSettled(work)).find((settled) => settled.status === "rejected");
  if (failure) throw failure.reason;
}
