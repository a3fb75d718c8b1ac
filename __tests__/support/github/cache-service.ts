import { json, listen, Refusal, type Reply, type Request } from "./http.ts";

interface Entry {
  readonly key: string;
  readonly version: string;
  archive: Buffer;
  committed: boolean;
}

const TOKEN = "loopback-runtime-token";

/** The Actions cache as Enterprise Server speaks it, which is what the client picks for a loopback GitHub. */
export async function startCacheService() {
  const service = { entries: [] as Entry[], readOnly: false };
  const server = await listen((request) => serve(service, request));
  const env = { ACTIONS_CACHE_URL: `${server.url}/`, ACTIONS_RUNTIME_TOKEN: TOKEN };
  return Object.assign(service, { env, close: server.close });
}

function serve({ entries, readOnly }: { entries: Entry[]; readOnly: boolean }, request: Request): Reply {
  const { method, url, headers, bytes } = request;
  const [, resource, id] = /(\w+)(?:\/(\d+))?$/.exec(url.pathname) ?? [];
  const entry = entries[Number(id) - 1];
  if (resource === "archives" && entry) return { status: 200, body: entry.archive };
  if (headers.authorization !== `Bearer ${TOKEN}`) throw new Refusal(401, "Unauthorized");
  if (method === "GET") return lookUp(entries, url);
  if (readOnly) throw new Refusal(403, "cache write denied: token has no writable scopes");

  if (entry === undefined) {
    const { key, version } = json<Entry>(request);
    if (entries.some((other) => other.key === key && other.version === version)) throw new Refusal(409, "Cache exists");
    return { status: 201, body: { cacheId: entries.push({ key, version, archive: Buffer.of(), committed: false }) } };
  }
  if (method === "PATCH") entry.archive = Buffer.concat([entry.archive, bytes]);
  else entry.committed = true;
  return { status: 204 };
}

function lookUp(entries: readonly Entry[], url: URL): Reply {
  const prefixes = url.searchParams.get("keys")?.split(",") ?? [];
  const index = entries.findLastIndex(
    ({ key, version, committed }) =>
      committed && version === url.searchParams.get("version") && prefixes.some((prefix) => key.startsWith(prefix)),
  );
  if (index < 0) return { status: 204 };
  return {
    status: 200,
    body: { cacheKey: entries[index]?.key, archiveLocation: `${url.origin}/archives/${index + 1}` },
  };
}
