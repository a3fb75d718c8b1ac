import { messageOf } from "../../errors.ts";
import type { ResidentAnswer } from "../checker.ts";
import { asError, type Report } from "../dialect.ts";
import type { Server } from "./server.ts";

/** One language server that answers one question at a time, and is replaced after a crash or a hang. */
export class Lane {
  readonly #start: () => Promise<Server>;
  #server: Promise<Server> | undefined;

  constructor(start: () => Promise<Server>) {
    this.#start = start;
  }

  server(): Promise<Server> {
    this.#server ??= this.#start();
    return this.#server;
  }

  async answer(findErrors: (server: Server) => Promise<Report[]>, timeoutMs: number): Promise<ResidentAnswer> {
    let timer: NodeJS.Timeout | undefined;
    try {
      const server = await this.server();
      timer = setTimeout(server.stop, timeoutMs, "its language server gave no answer in time");
      const errors = (await findErrors(server)).map(asError);
      return errors.length > 0 ? { is: "failed", errors } : { is: "passed" };
    } catch (error) {
      await this.close();
      return { is: "doubtful", why: messageOf(error) };
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    const server = await this.#server?.catch(() => undefined);
    this.#server = undefined;
    await server?.stop("its language server was closed");
  }
}
