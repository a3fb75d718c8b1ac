// The Python tool `typemut` runs the checker for each mutant, so it may be timed on a share of them.
import { execFileSync } from "node:child_process";
import { PYTHON } from "../scripts/paths.ts";
import { evenlySpaced } from "./evenly-spaced.ts";
import { JOBS, measure } from "./measure.ts";
import { PEER } from "./projects.ts";

export interface PeerRun {
  readonly mutants: number;
  /** For all of them. */
  readonly seconds: number;
  readonly peakMegabytes: number;
}

const QUERY = `import json, sqlite3, sys
with sqlite3.connect("typemut.sqlite") as database:
    print(json.dumps([value for value, in database.execute(sys.argv[1])]))`;

/** Its start-up counts once, as measured. Each mutant that is left out counts as the average of those that it judged. */
export async function measurePeer(root: string, share = Number.POSITIVE_INFINITY): Promise<PeerRun> {
  const query = (sql: string): number[] =>
    JSON.parse(execFileSync(PYTHON, ["-c", QUERY, sql], { cwd: root, encoding: "utf8" }));

  const init = await measure(`"${PEER}" init`, root);
  const all = query("SELECT id FROM mutants ORDER BY id");
  const chosen = evenlySpaced(all, Math.max(share, JOBS + 1));
  query(`DELETE FROM mutants WHERE id NOT IN (${chosen})`);
  const exec = await measure(`"${PEER}" exec --jobs ${JOBS}`, root);
  // A worker's first mutant may find no cache, which is a part of starting up.
  const durations = query("SELECT duration_seconds FROM mutants ORDER BY duration_seconds DESC").slice(JOBS);
  const each = durations.reduce((sum, seconds) => sum + seconds, 0) / durations.length / JOBS;
  const measured = init.seconds + exec.seconds;
  console.log(`typemut judged ${chosen.length} mutants in ${measured.toFixed(1)} s; one more is ${each.toFixed(2)} s`);
  const left = all.length - chosen.length;
  return { mutants: all.length, seconds: measured + (left && left * each), peakMegabytes: exec.peakMegabytes };
}
