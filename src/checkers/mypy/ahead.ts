import { digest } from "../../system/digest.ts";
import type { Question } from "../checker.ts";
import type { Helper, Reply } from "./helper.ts";

/** Nobody waits for that work, so it may simply be given up. */
const AHEAD_MS = 30_000;

const keyOf = (texts: Question["texts"]) => digest(JSON.stringify([...texts]));

/** What the helper has answered while the run still waited for the command's baseline. */
export class RepliesAhead {
  readonly #replies = new Map<string, Reply>();

  /** One at a time, which leaves the baseline its core. */
  async gather(helper: Helper, likely: Iterable<Question["texts"]>, isWaiting: () => boolean): Promise<void> {
    let isFirst = true;
    for (const texts of likely) {
      // Even with no wait left, the first questions gain by this.
      if (isFirst) helper.expect([...texts.keys()], AHEAD_MS);
      isFirst = false;
      const reply = isWaiting() && (await helper.ask({ worker: 0, texts, errors: "first", timeoutMs: AHEAD_MS }));
      if (!reply || "inconclusive" in reply) return;
      this.#replies.set(keyOf(texts), reply);
    }
  }

  to({ texts, errors }: Question): Reply | undefined {
    return errors === "first" && this.#replies.size > 0 ? this.#replies.get(keyOf(texts)) : undefined;
  }
}
