import { join } from "node:path";
import type { Settings } from "../config/settings.ts";
import type { Log } from "../log.ts";
import { findSourceFiles } from "../project/source-files.ts";
import type { Results } from "../results/model.ts";
import { digest, digestOfFile } from "../system/digest.ts";
import { setVerdict } from "./verdict.ts";

/** A verdict rests on callers too, so one from before any Python file changed is not mixed with new ones. */
export async function forgetOutdatedVerdicts(results: Results, settings: Settings, log: Log): Promise<void> {
  const now = await projectDigest(settings);
  const outdated =
    (results.judgedOn ?? now) === now ? [] : results.mutants.filter(({ status }) => status !== "pending");
  results.judgedOn = now;
  if (outdated.length === 0) return;
  log.warn(`A Python file has changed since ${outdated.length} mutant(s) were judged, so they are pending again.`);
  for (const mutant of outdated) setVerdict(mutant, { status: "pending" });
  results.shards = [];
}

/** Of every Python file that git does not ignore. */
export async function projectDigest(settings: Settings): Promise<string> {
  const files = (await findSourceFiles(settings)).all();
  return digest(JSON.stringify(files.map((file) => [file, digestOfFile(join(settings.root, file))])));
}
