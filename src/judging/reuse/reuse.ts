import type { Mutant } from "../../results/model.ts";
import { stateFolderOf } from "../../sandbox/state-folder.ts";
import { once } from "../../system/promises.ts";
import { filesWithErrorsReported } from "../coverage.ts";
import type { Judging } from "../judging.ts";
import { setVerdict } from "../verdict.ts";
import { changedSince, type Grounds } from "./conditions.ts";
import { openFingerprints } from "./fingerprints.ts";
import { readStore, type StoredKill, storePathIn, writeStore } from "./store.ts";

export interface Reuse {
  /** Stores what has become of the mutants. */
  remember(): Promise<void>;
  /** Drops the kills of all earlier runs. */
  forget(): void;
}

/**
 * Gives these pending mutants the kills of earlier runs that still hold. `groundsNow` is called only once a kill could
 * stand, or is to be stored.
 */
export async function reuseKills(
  mutants: readonly Mutant[],
  groundsNow: () => Promise<Grounds>,
  judging: Judging,
): Promise<Reuse> {
  const { project, settings, log } = judging;
  const path = storePathIn(stateFolderOf(settings));
  const store = readStore(path, log);
  const fingerprintOf = openFingerprints(project);
  const kills = new Map<string, StoredKill>(store?.kills.map((kill) => [kill.id, kill]));
  const isStoreValid = once(async () => {
    const changed = store ? changedSince(store, await groundsNow(), project.root) : [];
    if (changed.length === 0) return true;
    log.info(`Reuse: everything is judged again, because of a change in ${changed.join("; ")}.`);
    kills.clear();
    return false;
  });

  const untouched = (settings.refresh ? [] : mutants).flatMap((mutant) => {
    const kill = kills.get(mutant.id);
    // Whoever asks for the command wants no verdict of a resident checker's, however old.
    const isTrusted = settings.engine !== "command" || kill?.by === "command";
    return kill && isTrusted && kill.fingerprint === fingerprintOf(mutant, kill.errors) ? { mutant, ...kill } : [];
  });
  const standing = untouched.length > 0 && (await isStoreValid()) ? untouched : [];
  // A variable, an ignore file or a script can take the killing file out of the check, and leave no other trace.
  const checked = await filesWithErrorsReported(
    standing.flatMap(({ errors }) => errors.map(({ file }) => file)),
    judging,
  );
  const reused = standing.filter(({ errors }) => errors.some(({ file }) => checked.has(file)));
  for (const { mutant, errors } of reused) setVerdict(mutant, { status: "killed", judgedBy: "reuse", errors });
  if (kills.size > 0 && !settings.refresh) log.info(`Reused ${reused.length} kill(s) of ${mutants.length} mutant(s).`);

  async function remember(): Promise<void> {
    const [grounds, isValid] = await Promise.all([groundsNow(), isStoreValid()]);
    for (const mutant of mutants) {
      const { id, status, judgedBy, errors = [] } = mutant;
      const by = judgedBy === "reuse" ? kills.get(id)?.by : judgedBy;
      if (status !== "pending") kills.delete(id);
      const fingerprint = status === "killed" ? fingerprintOf(mutant, errors) : undefined;
      if (fingerprint !== undefined) kills.set(id, { id, fingerprint, by, errors });
    }
    // A run with no list of its own passes on that of the kills that it keeps.
    const read = isValid && Object.keys(grounds.read).length === 0 ? store?.read : grounds.read;
    writeStore(path, { ...grounds, read, kills: [...kills.values()] }, log);
  }

  return {
    remember,
    forget() {
      kills.clear();
      // At once, in case the run does not reach its end.
      if (store) writeStore(path, { ...store, kills: [] }, log);
    },
  };
}
