import { setTimeout as sleep } from "node:timers/promises";
import { defaults } from "@actions/github/lib/utils";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import Bottleneck from "bottleneck/light.js";
import type { Log } from "../log.ts";
import { VERSION } from "../version.ts";

const REQUEST_TIMEOUT_MS = 60_000;
/** A spent hourly allowance can take an hour to return, and the job summary has the same findings. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 90;
const MAX_RATE_LIMIT_RETRIES = 2;
/** GitHub takes 80 writes a minute. An ordinary run makes two or three, so only a long series is slowed down. */
const WRITES_WITHOUT_PAUSE = 20;
const WRITE_PAUSE_MS = 1000;

interface Repository {
  readonly owner: string;
  readonly repo: string;
}

export interface Api {
  readonly octokit: Octokit;
  readonly repository: Repository;
  readonly graphqlUrl: string;
}

interface Connection {
  readonly apiUrl: string;
  readonly graphqlUrl: string | undefined;
  readonly repository: Repository;
  readonly token: string | undefined;
}

export function connect({ apiUrl, graphqlUrl, repository, token }: Connection, log: Log): Api {
  const waitOut = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean => {
    const worthIt = isWorthWaiting(seconds) && retries < MAX_RATE_LIMIT_RETRIES;
    if (worthIt) log.info(`GitHub's rate limit was reached. Waiting ${seconds} s.`);
    return worthIt;
  };
  // The plugin would put a second between writes, and three between reviews.
  const unspaced = new Bottleneck.Group({ maxConcurrent: 1 });
  const octokit = new (Octokit.plugin(retry, throttling))({
    auth: token,
    baseUrl: apiUrl,
    userAgent: `typemut-action/${VERSION}`,
    // Failures are reported where they are handled, as inert text.
    log: { debug() {}, info() {}, warn() {}, error() {} },
    request: { fetch: fetchInTime },
    throttle: { onRateLimit: waitOut, onSecondaryRateLimit: waitOut, write: unspaced, notifications: unspaced },
  });
  let writes = 0;
  octokit.hook.before("request", async ({ method, headers }) => {
    headers["x-github-api-version"] = "2022-11-28";
    if (method !== "GET" && ++writes > WRITES_WITHOUT_PAUSE) await sleep(WRITE_PAUSE_MS);
  });
  return {
    octokit,
    repository,
    graphqlUrl: graphqlUrl || `${apiUrl.replace(/\/v3\/?$/, "")}/graphql`,
  };
}

export function isWorthWaiting(seconds: number): boolean {
  return seconds <= MAX_RATE_LIMIT_WAIT_SECONDS;
}

/** The toolkit's fetch, which goes through a self-hosted runner's proxy. */
function fetchInTime(url: string, options: RequestInit): Promise<Response> {
  return defaults.request?.fetch(url, { ...options, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
}

/** Gives nothing where the server has no GraphQL or refuses the query: every caller can do without. */
export async function tryGraphql<T>(api: Api, query: string, variables: object = {}): Promise<T | undefined> {
  try {
    const response = await api.octokit.request(`POST ${api.graphqlUrl}`, { query, variables, request: { retries: 0 } });
    return response.data.data ?? undefined;
  } catch {
    return undefined;
  }
}
