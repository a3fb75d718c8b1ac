import { beginJudging } from "../../src/judging/judging.ts";
import { applyEdits } from "../../src/python/edits.ts";
import { recordingLog } from "./project.ts";

export const PASSED = { is: "passed" };
export const TIMED_OUT = { is: "inconclusive", why: "no answer", timedOut: true };
export const failedIn = (file: string, message = "objection") => ({
  is: "failed",
  errors: [{ file, line: 1, code: "misc", message, broken: false }],
});

/**
 * Judging in which `answer(text, by)` stands for the checker; `text` is the edited files, joined. Planted errors are
 * always reported. `asked` keeps every other question.
 */
export function scriptedJudging({ opened, settings, results }, answer = (_text, _by) => PASSED, facts = {}) {
  const asked = [];
  let hasResident = settings.engine !== "command";
  const judge = {
    async try(edits, options = {}) {
      const by = options.by ?? (hasResident ? "resident" : "command");
      if (by === "resident" && !hasResident) return { is: "inconclusive", why: "none", by };
      const files = [...new Set(edits.map(({ file }) => file))];
      const text = files
        .map((file) =>
          applyEdits(
            opened.textOf(file),
            edits.filter((edit) => edit.file === file),
          ),
        )
        .join("");
      if (text.includes("typemut_probe_")) return { ...failedIn(files[0], text), by };
      asked.push({ text, by });
      return { ...answer(text, by), by };
    },
    knownErrors: async () => [],
    workers: async () => 2,
    resident: async () => (hasResident ? facts : undefined),
    async distrustResident() {
      hasResident = false;
    },
  };
  const log = recordingLog();
  const byCommand = () => asked.filter(({ by }) => by === "command").map(({ text }) => text);
  return { ...beginJudging({ project: opened, settings, judge, log, results, save() {} }), log, asked, byCommand };
}
