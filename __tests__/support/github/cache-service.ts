import { json, listen, Refusal, type Reply, type Request } from "./http.ts";

interface Entry {
  readonly key: string;
  readonly version: string;
  archive: Buffer;
  committed: boolean;
}

const TOKEN = "loopback-runtime-token";

/** The Actions cache, in version 1 of its protocol as on Enterprise Server, or in version 2 as on hosted runners. */
export async function startCacheService(version: 1 | 2 = 1) {
  const service = { entries: [] as Entry[], readOnly: false };
  const server = await listen((request) => (version === 1 ? serve : serveVersion2)(service, request));
  // The client takes any other host for Enterprise Server. Nothing connects to this name.
  const hosted = { GITHUB_SERVER_URL: "http://github.localhost", ACTIONS_CACHE_SERVICE_V2: "true" };
  const address: Record<string, string> =
    version === 1 ? { ACTIONS_CACHE_URL: `${server.url}/` } : { ...hosted, ACTIONS_RESULTS_URL: server.url };
  const env = { ...address, ACTIONS_RUNTIME_TOKEN: TOKEN };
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

/** Three Twirp calls, and a blob store behind signed addresses. */
function serveVersion2({ entries, readOnly }: { entries: Entry[]; readOnly: boolean }, request: Request): Reply {
  const { method, url, headers, bytes } = request;
  const last = url.pathname.split("/").at(-1);
  const blob = entries[Number(last) - 1];
  if (blob && method === "GET") return { status: 200, body: blob.archive };
  if (blob) {
    blob.archive = bytes;
    return { status: 201, body: Buffer.of() };
  }
  if (headers.authorization !== `Bearer ${TOKEN}`) throw new Refusal(401, "Unauthorized");
  const { key, version, restore_keys = [] } = json<Entry & { restore_keys?: string[] }>(request);
  const answer = (body: object) => ({ status: 200, body });
  const address = (id: number) => `${url.origin}/account/container/${id}`;
  if (last === "GetCacheEntryDownloadURL") {
    const index = newestMatch(entries, [key, ...restore_keys], version);
    return answer({ ok: index >= 0, signed_download_url: address(index + 1), matched_key: entries[index]?.key });
  }
  if (readOnly) return answer({ ok: false, message: "cache write denied: token has no writable scopes" });
  if (last === "CreateCacheEntry") {
    const id = entries.push({ key, version, archive: Buffer.of(), committed: false });
    return answer({ ok: true, signed_upload_url: address(id) });
  }
  const entry = entries.find((other) => other.key === key && other.version === version);
  if (last !== "FinalizeCacheEntryUpload" || !entry) throw new Refusal(404, "Not Found");
  entry.committed = true;
  return answer({ ok: true, entry_id: String(entries.indexOf(entry) + 1) });
}

function newestMatch(entries: readonly Entry[], prefixes: readonly string[], wanted: string | null): number {
  return entries.findLastIndex(
    ({ key, version, committed }) =>
      committed && version === wanted && prefixes.some((prefix) => key.startsWith(prefix)),
  );
}

function lookUp(entries: readonly Entry[], url: URL): Reply {
  const prefixes = url.searchParams.get("keys")?.split(",") ?? [];
  const index = newestMatch(entries, prefixes, url.searchParams.get("version"));
  if (index < 0) return { status: 204 };
  return {
    status: 200,
    body: { cacheKey: entries[index]?.key, archiveLocation: `${url.origin}/archives/${index + 1}` },
  };
}
