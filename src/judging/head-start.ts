import { onExit } from "signal-exit";
import type { Checker, Resident } from "../checkers/checker.ts";
import { recogniseChecker } from "../checkers/recognise.ts";
import type { Settings } from "../config/settings.ts";
import type { Log } from "../log.ts";
import { checkerEnvironment, mayBuildEnvironment, withoutSync } from "../sandbox/environment.ts";
import { inBackground } from "../system/promises.ts";

const UNHEARD: Log = { info() {}, warn() {}, progress() {} };

/** Lets a resident checker build the project while planning, which keeps only one core busy, goes on. */
export interface HeadStart {
  readonly checker: Checker;
  /** For when there is a mutant: with none, no checker starts. Only the first call counts. */
  begin(): void;
  /** Settles when the resident checker that was begun has built the project, or has failed to. */
  built(): Promise<unknown>;
  /** Hands over the resident checker, if one was begun, and only once. `signal` ends it from then on. */
  take(signal: AbortSignal): Promise<Resident> | undefined;
}

/** `work` gets none where the checker cannot start early. However it ends, the resident checker has ended too. */
export async function withHeadStart<T>(settings: Settings, work: (headStart?: HeadStart) => Promise<T>): Promise<T> {
  const { root } = settings;
  const env = withoutSync(checkerEnvironment(settings.env));
  // The lab reports what is wrong with the checker, if there is anything to judge.
  const checker = await recogniseChecker({ ...settings, env }, UNHEARD).catch(() => undefined);
  const start = checker && earlyStartOf(checker, settings);
  if (checker === undefined || start === undefined) return work();

  const ending = new AbortController();
  const end = () => ending.abort();
  let starting: Promise<Resident> | undefined;
  let isTaken = false;
  // A signal ends planning at once, and would not reach the checker's process group.
  const unhook = onExit(end);
  try {
    return await work({
      checker,
      begin() {
        starting ??= inBackground(start({ root, env, signal: ending.signal }));
      },
      built: () => Promise.allSettled([starting]),
      take(signal) {
        if (isTaken) return undefined;
        isTaken = true;
        signal.addEventListener("abort", end);
        if (signal.aborted) end();
        return starting;
      },
    });
  } finally {
    end();
    await starting?.then(
      (resident) => resident.close(),
      () => {},
    );
    unhook();
  }
}

function earlyStartOf(checker: Checker, { engine, root, env }: Settings) {
  if (engine === "command" || "whyNot" in checker.resident) return undefined;
  return mayBuildEnvironment(checker.command, root, env) ? undefined : checker.resident.startEarly;
}
