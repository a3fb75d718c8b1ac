import { setMaxListeners } from "node:events";
import { messageOf } from "../../errors.ts";
import { takingTurns } from "../../system/promises.ts";
import type { Question, ResidentAnswer } from "../checker.ts";
import { asError, type Report } from "../dialect.ts";
import type { LanguageServer } from "./server.ts";

type Turn = Pick<Question, "worker" | "timeoutMs">;

/** Language servers, one a worker, that each answer one question at a time, and are replaced after a crash or a hang. */
export class ServerPool<Server extends Pick<LanguageServer, "stop">> {
  /** Aborts when the run is stopped or the pool is closed. */
  readonly signal: AbortSignal;
  readonly #closing = new AbortController();
  readonly #start: (signal: AbortSignal) => Promise<Server>;
  readonly #servers = new Map<number, Promise<Server>>();
  readonly #turns = new Map<number, ReturnType<typeof takingTurns>>();

  constructor(stop: AbortSignal, start: (signal: AbortSignal) => Promise<Server>) {
    this.signal = AbortSignal.any([stop, this.#closing.signal]);
    setMaxListeners(0, this.signal);
    this.#start = start;
  }

  /** Starts it on first use. */
  server(worker: number): Promise<Server> {
    const server = this.#servers.get(worker) ?? this.#start(this.signal);
    this.#servers.set(worker, server);
    return server;
  }

  /** The wait for its turn is not timed. */
  answer(turn: Turn, findErrors: (server: Server) => Promise<Report[]>): Promise<ResidentAnswer> {
    const inTurn = this.#turns.get(turn.worker) ?? takingTurns();
    this.#turns.set(turn.worker, inTurn);
    return inTurn(() => this.#answer(turn, findErrors));
  }

  async #answer(question: Turn, findErrors: (server: Server) => Promise<Report[]>): Promise<ResidentAnswer> {
    let timer: NodeJS.Timeout | undefined;
    try {
      const server = await this.server(question.worker);
      timer = setTimeout(server.stop, question.timeoutMs, "its language server gave no answer in time");
      const errors = (await findErrors(server)).map(asError);
      return errors.length > 0 ? { is: "failed", errors } : { is: "passed" };
    } catch (error) {
      await this.#retire(question.worker);
      return { is: "inconclusive", why: messageOf(error) };
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([...this.#servers.keys()].map((worker) => this.#retire(worker)));
  }

  async #retire(worker: number): Promise<void> {
    const server = await this.#servers.get(worker)?.catch(() => undefined);
    this.#servers.delete(worker);
    await server?.stop("its language server was closed");
  }
}
