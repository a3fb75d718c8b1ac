import type { Settings } from "../config/settings.ts";
import type { Log } from "../log.ts";
import { clearJournal, keepOriginal, readJournal, restoreFile } from "./journal.ts";
import { unlessProjectIsBusy } from "./lock.ts";
import { removeScratch } from "./scratch.ts";

/** Undoes what a killed run left: a mutant in the source, or worktrees. A live run's are left alone. */
export async function recoverProject(settings: Settings, log: Log): Promise<void> {
  if (readJournal(settings.root) !== undefined) await unlessProjectIsBusy(settings, () => undo(settings, log));
}

async function undo(settings: Settings, log: Log): Promise<void> {
  const { root } = settings;
  const journal = readJournal(root);
  if (journal === undefined) return;
  for (const entry of journal.files) {
    const state = restoreFile(root, entry);
    if (state === "restored") log.warn(`Restored ${entry.file}, in which a killed run had left a mutant.`);
    if (state === "edited") log.warn(keepOriginal(root, entry));
  }
  if (journal.scratch !== undefined) {
    log.info("Removing the worktrees that a killed run left.");
    await removeScratch(settings, journal.scratch, log);
  }
  clearJournal(root);
}
