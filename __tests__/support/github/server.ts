import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHECK_ROUTES } from "./check-routes.ts";
import { serveGit } from "./git-service.ts";
import { answer, listen, Refusal, type Reply, type Request } from "./http.ts";
import { graphql, PULL_ROUTES } from "./pull-routes.ts";
import { FULL_NAME, HostedRepository } from "./repository.ts";
import { REVIEW_ROUTES } from "./review-routes.ts";
import { BOT, type State } from "./state.ts";

export const TOKEN = "ghs_loopback0token";

const ROUTES = [...PULL_ROUTES, ...REVIEW_ROUTES, ...CHECK_ROUTES];
const NO_ACCESS = "Resource not accessible by integration";

/** Answers matching requests in the server's place. */
interface Fault extends Reply {
  /** Tried on `METHOD /path`. */
  readonly on: RegExp;
  times?: number;
  /** The request takes effect all the same, as behind a gateway that timed out. */
  readonly stored?: boolean;
}

export type LoopbackGitHub = Awaited<ReturnType<typeof startGitHub>>;

/** One private repository behind GitHub's API and git service, at Enterprise Server's paths. */
export async function startGitHub() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "github-")));
  const state: State = {
    repository: new HostedRepository(folder),
    reviews: [],
    comments: [],
    checkRuns: [],
    writable: ["pull-requests", "checks"],
    login: BOT,
    nextId: 1,
  };
  const faults: Fault[] = [];
  /** `STATUS METHOD /path` of each API request. */
  const requests: string[] = [];

  const server = await listen((request) => {
    if (!request.url.pathname.startsWith("/api/")) return serveGit(folder, TOKEN, request);
    const call = `${request.method} ${request.url.pathname.replace(`/api/v3/repos/${FULL_NAME}`, "")}`;
    const fault = faults.find(({ on, times = 1 }) => times > 0 && on.test(call));
    if (fault) fault.times = (fault.times ?? 1) - 1;
    const real = fault && !fault.stored ? undefined : answer(() => serveApi(state, call, request), request);
    const reply = fault ?? (real as Reply);
    requests.push(`${reply.status} ${call}`);
    return reply;
  });
  return Object.assign(state, {
    folder,
    url: server.url,
    faults,
    requests,
    checkOut: (commit: string, depth = 1) => state.repository.checkOut(commit, `${server.url}/${FULL_NAME}`, depth),
    close() {
      server.close();
      rmSync(folder, { recursive: true, force: true });
    },
  });
}

function serveApi(state: State, call: string, request: Request): Reply {
  if (request.headers.authorization?.split(" ")[1] !== TOKEN) throw new Refusal(401, "Bad credentials");
  if (call === "POST /api/graphql") return graphql(state, request, "");
  if (call === "GET /api/v3/user") {
    if (state.login.endsWith("[bot]")) throw new Refusal(403, NO_ACCESS);
    return { status: 200, body: { login: state.login } };
  }
  for (const { pattern, writes, handle } of ROUTES) {
    const match = pattern.exec(call);
    if (!match) continue;
    if (writes && !state.writable.includes(writes)) throw new Refusal(403, NO_ACCESS);
    return handle(state, request, match[1] ?? "");
  }
  throw new Refusal(404, "Not Found");
}
