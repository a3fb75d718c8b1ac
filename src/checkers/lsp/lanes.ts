import { setMaxListeners } from "node:events";
import { messageOf } from "../../errors.ts";
import type { Question, ResidentAnswer } from "../checker.ts";
import { asError, type Report } from "../dialect.ts";
import type { LanguageServer } from "./server.ts";

/** Language servers that each answer one question at a time, and are replaced after a crash or a hang. */
export class Lanes<Server extends Pick<LanguageServer, "stop">> {
  /** Aborts when the run is stopped or the lanes are closed. */
  readonly signal: AbortSignal;
  readonly #closing = new AbortController();
  readonly #start: (signal: AbortSignal) => Promise<Server>;
  readonly #servers = new Map<number, Promise<Server>>();

  constructor(stop: AbortSignal, start: (signal: AbortSignal) => Promise<Server>) {
    this.signal = AbortSignal.any([stop, this.#closing.signal]);
    setMaxListeners(0, this.signal);
    this.#start = start;
  }

  /** Starts it on first use. */
  server(lane: number): Promise<Server> {
    const server = this.#servers.get(lane) ?? this.#start(this.signal);
    this.#servers.set(lane, server);
    return server;
  }

  async answer(
    question: Question,
    findErrors: (server: Server, file: string, text: string) => Promise<Report[]>,
  ): Promise<ResidentAnswer> {
    const [[file, text] = ["", ""], another] = question.texts;
    if (another || question.errors === "all")
      return { is: "inconclusive", why: "it takes one file, and may stop early" };
    let timer: NodeJS.Timeout | undefined;
    try {
      const server = await this.server(question.worker);
      timer = setTimeout(server.stop, question.timeoutMs, "its language server gave no answer in time");
      const errors = (await findErrors(server, file, text)).map(asError);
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
    await Promise.all([...this.#servers.keys()].map((lane) => this.#retire(lane)));
  }

  async #retire(lane: number): Promise<void> {
    const server = await this.#servers.get(lane)?.catch(() => undefined);
    this.#servers.delete(lane);
    await server?.stop("its language server was closed");
  }
}
