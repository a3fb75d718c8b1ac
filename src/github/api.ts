import { defaults } from "@actions/github/lib/utils";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import type { Log } from "../log.ts";
import { VERSION } from "../version.ts";

const REQUEST_TIMEOUT_MS = 60_000;
/** A spent hourly allowance can take an hour to return, and the job summary has the same findings. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 90;
const MAX_RATE_LIMIT_RETRIES = 2;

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
  const octokit = new (Octokit.plugin(retry, throttling))({
    auth: token,
    baseUrl: apiUrl,
    userAgent: `typemut-action/${VERSION}`,
    // Failures are reported where they are handled, as inert text.
    log: { debug() {}, info() {}, warn() {}, error() {} },
    request: { fetch: fetchInTime },
    throttle: { onRateLimit: waitOut, onSecondaryRateLimit: waitOut },
  });
  octokit.hook.before("request", ({ headers }) => {
    headers["x-github-api-version"] = "2022-11-28";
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
