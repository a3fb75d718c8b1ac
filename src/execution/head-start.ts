import { onExit } from "signal-exit";
import type { Checker, Resident } from "../checkers/checker.ts";
import { recogniseChecker } from "../checkers/recognise.ts";
import type { Settings } from "../config/settings.ts";
import type { Log } from "../log.ts";
import { checkerEnvironment, mayBuildEnvironment, withoutSync } from "./environment.ts";
import { inBackground } from "./promises.ts";

const UNHEARD: Log = { info() {}, warn() {}, progress() {} };

/** Lets a resident checker build the project while planning, which keeps only one core busy, goes on. */
export interface HeadStart {
  /** Unset where it cannot be recognised. The lab says why, if there is anything to judge. */
  readonly checker: Checker | undefined;
  /** For when there is a mutant: with none, no checker starts. Only the first call counts. */
  begin(): void;
  /** Hands over the resident checker, if one was begun, and only once. `signal` ends it from then on. */
  take(signal: AbortSignal): Promise<Resident> | undefined;
}

/** However `work` ends, the resident checker has ended too. */
export async function withHeadStart<T>(settings: Settings, work: (headStart: HeadStart) => Promise<T>): Promise<T> {
  const { root } = settings;
  const env = withoutSync(checkerEnvironment(settings.env));
  const checker = await recogniseChecker({ ...settings, env }, UNHEARD).catch(() => undefined);
  const ending = new AbortController();
  const end = () => ending.abort();
  let start = earlyStartOf(checker, settings);
  let starting: Promise<Resident> | undefined;
  // A signal ends planning at once, and would not reach the checker's process group.
  const unhook = start && onExit(end);
  try {
    return await work({
      checker,
      begin() {
        if (start) starting = inBackground(start({ root, env, signal: ending.signal }));
        start = undefined;
      },
      take(signal) {
        const taken = starting;
        starting = undefined;
        signal.addEventListener("abort", end);
        if (signal.aborted) end();
        return taken;
      },
    });
  } finally {
    end();
    await starting?.then(
      (resident) => resident.close(),
      () => {},
    );
    unhook?.();
  }
}

function earlyStartOf(checker: Checker | undefined, { engine, root, env }: Settings) {
  if (engine === "command" || checker === undefined || "whyNot" in checker.resident) return undefined;
  return mayBuildEnvironment(checker.command, root, env) ? undefined : checker.resident.startEarly;
}
