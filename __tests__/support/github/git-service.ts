import { spawnSync } from "node:child_process";
import type { Reply, Request } from "./http.ts";
import { gitEnv } from "./repository.ts";

/** Serves fetches of the repositories under `folder` as GitHub serves a private one. */
export function serveGit(folder: string, token: string, { method, url, headers, bytes }: Request): Reply {
  if (headers.authorization !== `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`) {
    return { status: 401, headers: { "www-authenticate": 'Basic realm="GitHub"' } };
  }
  const env = {
    ...process.env,
    ...gitEnv,
    GIT_PROJECT_ROOT: folder,
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: String(headers["git-protocol"] ?? ""),
    REQUEST_METHOD: method,
    PATH_INFO: url.pathname,
    QUERY_STRING: url.search.slice(1),
    CONTENT_TYPE: headers["content-type"],
    HTTP_CONTENT_ENCODING: headers["content-encoding"],
  };
  const output = spawnSync("git", ["http-backend"], { env, input: bytes, maxBuffer: 2 ** 30 }).stdout;
  const end = output.indexOf("\r\n\r\n");
  const fields = output.subarray(0, end).toString().split("\r\n");
  const { Status = "200", ...rest } = Object.fromEntries(fields.map((field) => field.split(": ")));
  return { status: Number.parseInt(Status, 10), headers: rest, body: output.subarray(end + 4) };
}
