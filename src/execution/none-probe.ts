import { noneProbe, reportedNames } from "./probes.ts";
import { editedTexts, type Texts } from "./sources.ts";
import type { Workers } from "./workers.ts";

/** Only a pass shows that a file lets `None` through, since one probe's error can hide another's. */
export async function filesThatAllowNone(
  files: readonly string[],
  sources: Texts,
  workers: Workers,
): Promise<Set<string>> {
  if (files.length === 0) return new Set();
  const probes = files.map((file) => noneProbe(sources, file));
  const answer = await workers.ask(0, editedTexts(sources, probes), (await workers.ready).baseline.ms);
  if (answer.is === "passed") return new Set(files);
  const reported = reportedNames(answer.is === "failed" ? answer.errors : []);
  const open = probes.filter(({ name }) => !reported.has(name)).map(({ file }) => file);
  return open.length < files.length ? filesThatAllowNone(open, sources, workers) : new Set();
}
