/** Lends numbered workers, one task at a time each. */
export class WorkerPool {
  #idle: number[];
  readonly #waiting: ((worker: number) => void)[] = [];

  constructor(count: number) {
    this.#idle = Array.from({ length: count }, (_, index) => count - 1 - index);
  }

  async use<T>(work: (worker: number) => Promise<T>): Promise<T> {
    const worker = this.#idle.pop() ?? (await new Promise<number>((resolve) => this.#waiting.push(resolve)));
    try {
      return await work(worker);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(worker);
      // The lowest is the next one out: it has been at work the longest, and so has the warmest checker.
      else this.#idle = [...this.#idle, worker].sort((a, b) => b - a);
    }
  }
}
