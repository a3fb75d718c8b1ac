import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Request {
  readonly method: string;
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly bytes: Buffer;
}

export interface Reply {
  readonly status: number;
  /** Sent as JSON, unless it is a Buffer. */
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
}

/** Thrown by a route to answer at once. */
export class Refusal extends Error {
  readonly reply: Reply;

  constructor(status: number, message: string, errors?: unknown[]) {
    super(message);
    this.reply = { status, body: { message, errors } };
  }
}

export function json<T>(request: Request): T {
  return JSON.parse(request.bytes.toString() || "{}");
}

/** One page of a list, with GitHub's `Link` header. */
export function page({ url }: Request, items: readonly unknown[]): Reply {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const number = Number(url.searchParams.get("page") ?? 1);
  const next = new URL(url);
  next.searchParams.set("page", String(number + 1));
  return {
    status: 200,
    body: items.slice((number - 1) * size, number * size),
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  };
}

/** Serves on a free port of the loopback interface. */
export async function listen(handle: (request: Request) => Reply) {
  const server = createServer(async (message, response) => {
    const url = new URL(message.url ?? "/", `http://${message.headers.host}`);
    const request = { method: message.method ?? "GET", url, headers: message.headers, bytes: await buffer(message) };
    const { status, body, headers } = answer(handle, request);
    const raw = Buffer.isBuffer(body);
    response.writeHead(status, { ...(raw ? {} : { "content-type": "application/json; charset=utf-8" }), ...headers });
    response.end(raw ? body : JSON.stringify(body));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function answer(handle: (request: Request) => Reply, request: Request): Reply {
  try {
    return handle(request);
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    throw error;
  }
}
