import type { Results } from "../results/model.ts";

/** The results of all files in scope: those of `later` for the files that it planned again, else the earlier ones. */
export function withLaterResults(earlier: Results, later: Results): Results {
  const again = new Set(later.plan?.paths ?? Object.keys(earlier.files));
  const order = new Map(Object.keys(earlier.files).map((file, index) => [file, index]));
  const merged = <T extends { readonly file: string }>(before: readonly T[] = [], now: readonly T[] = []) =>
    [...before.filter(({ file }) => !again.has(file)), ...now].sort(
      (a, b) => (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0),
    );
  const mutants = merged(earlier.mutants, later.mutants);
  const emptyReason = mutants.length > 0 ? undefined : (earlier.plan?.emptyReason ?? later.plan?.emptyReason);
  return {
    ...later,
    plan: later.plan && { ...later.plan, paths: earlier.plan?.paths, emptyReason },
    checker: later.checker ?? earlier.checker,
    unfinished: [...new Set([...earlier.unfinished, ...later.unfinished])],
    notices: [...new Set([...earlier.notices, ...later.notices])],
    files: { ...earlier.files, ...later.files },
    skipped: merged(earlier.skipped, later.skipped),
    findings: merged(earlier.findings, later.findings),
    mutants,
  };
}
