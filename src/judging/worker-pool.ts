/** Lends numbered workers, one task at a time each. */
export class WorkerPool {
  readonly #idle: number[];
  readonly #waiting: ((worker: number) => void)[] = [];

  constructor(count: number) {
    this.#idle = Array.from({ length: count }, (_, index) => count - 1 - index);
  }

  async use<T>(work: (worker: number) => Promise<T>): Promise<T> {
    const worker = this.#idle.pop() ?? (await new Promise<number>((resolve) => this.#waiting.push(resolve)));
    try {
      return await work(worker);
    } finally {
      // The last one back is the next one out, so a series of questions keeps its worker, and with it a warm cache.
      const next = this.#waiting.shift();
      if (next) next(worker);
      else this.#idle.push(worker);
    }
  }
}
