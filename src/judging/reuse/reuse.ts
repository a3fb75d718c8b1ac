import type { Mutant } from "../../results/model.ts";
import { stateFolderOf } from "../../sandbox/state-folder.ts";
import { inBackground } from "../../system/promises.ts";
import type { CheckerSetup } from "../setup.ts";
import type { Verdict } from "../verdict.ts";
import { changedConditions, conditionsOf } from "./conditions.ts";
import { openFingerprints } from "./fingerprints.ts";
import { readStore, type StoredKill, storePathIn, writeStore } from "./store.ts";

export interface Reuse {
  /** The kills of earlier runs that still hold. */
  readonly verdicts: ReadonlyMap<Mutant, Verdict>;
  /** Stores what has become of the mutants. */
  remember(): Promise<void>;
  /** Drops the kills of all earlier runs. */
  forget(): void;
}

/** Looks these pending mutants up in the store. */
export async function openReuse(setup: CheckerSetup, mutants: readonly Mutant[]): Promise<Reuse> {
  const { settings, log } = setup;
  const path = storePathIn(stateFolderOf(settings));
  const store = readStore(path, log);
  const fingerprintOf = openFingerprints(setup.project);
  const conditions = inBackground(conditionsOf(setup));
  // With nothing stored, nobody need wait for the checker's version yet.
  const changed = store ? changedConditions(store.conditions, await conditions) : [];
  if (changed.length > 0) log.info(`Reuse: everything is judged again, because of a change in ${changed.join("; ")}.`);
  const kills = new Map<string, StoredKill>(changed.length > 0 ? [] : store?.kills.map((kill) => [kill.id, kill]));

  const verdicts = new Map<Mutant, Verdict>();
  for (const mutant of settings.refresh ? [] : mutants) {
    const kill = kills.get(mutant.id);
    if (kill && kill.fingerprint === fingerprintOf(mutant, kill.errors)) {
      verdicts.set(mutant, { status: "killed", judgedBy: "reuse", errors: kill.errors });
    }
  }
  if (kills.size > 0 && !settings.refresh) log.info(`Reused ${verdicts.size} kill(s) of ${mutants.length} mutant(s).`);

  async function remember(): Promise<void> {
    for (const mutant of mutants) {
      const { id, status, errors = [] } = mutant;
      // One that is pending again was taken from a resident checker that then proved wrong.
      if (status !== "pending" || verdicts.has(mutant)) kills.delete(id);
      const fingerprint = status === "killed" ? fingerprintOf(mutant, errors) : undefined;
      if (fingerprint !== undefined) kills.set(id, { id, fingerprint, errors });
    }
    writeStore(path, { conditions: await conditions, kills: [...kills.values()] }, log);
  }

  return { verdicts, remember, forget: () => kills.clear() };
}
