import { digestOfTexts } from "../system/digest.ts";
import type { Resident, ResidentAnswer } from "./checker.ts";

/** Has a resident checker answer likely questions while the run still waits for the command's baseline. */
export function answeringAhead(check: Resident["check"]): Required<Pick<Resident, "check" | "expect">> {
  const answers = new Map<string, Promise<ResidentAnswer>>();
  return {
    // One at a time, which leaves the baseline its core.
    async expect({ likely, isWaiting, timeoutMs }) {
      for (const texts of likely) {
        if (!isWaiting()) return;
        const answer = check({ worker: 0, texts, errors: "first", timeoutMs });
        answers.set(digestOfTexts(texts), answer);
        if ((await answer).is === "inconclusive") return;
      }
    },
    async check(question) {
      const mayBeKnown = question.errors === "first" && answers.size > 0;
      const known = mayBeKnown ? await answers.get(digestOfTexts(question.texts)) : undefined;
      // It had no baseline's time to go by.
      return known === undefined || known.is === "inconclusive" ? check(question) : known;
    },
  };
}
