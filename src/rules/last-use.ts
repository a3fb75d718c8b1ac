import { newErrors } from "../checkers/new-errors.ts";
import { claimKey, mutantKey } from "../findings/fingerprint.ts";
import { hunksBetween, oldLine, reversed } from "../git/line-map.ts";
import type { Judging } from "../judging/judging.ts";
import { type RemovedCall, removedCallsIn } from "../planning/removed-calls.ts";
import { type Base, baseOf } from "../project/base.ts";
import { parameterTaking } from "../python/callees.ts";
import { applyEdits, type FileEdit, fileEditsOf } from "../python/edits.ts";
import { argumentNodesOf, childOf, type Syntax, sourceOf } from "../python/syntax.ts";
import { cite } from "../results/evidence.ts";
import type { Finding, Mutant } from "../results/model.ts";
import { inHeadLines } from "../results/positions.ts";
import { errorsWith } from "./proof/probes.ts";
import { quote } from "./wording.ts";

/** For `scope: affected`: marks each unused member of a parameter whose last use the change took away, with that call. */
export async function traceToCalls(judging: Judging): Promise<void> {
  const { project, results } = judging;
  const base = baseOf(project, results.base);
  const mutants = new Map(results.mutants.map((mutant) => [mutant.id, mutant]));
  for (const finding of results.findings ?? []) {
    if (finding.rule !== "unused-member" || finding.onChangedLine) continue;
    for (const mutant of finding.mutants.flatMap((id) => mutants.get(id) ?? [])) {
      const call = mutant.place?.role === "parameter" ? await lastUseOf(mutant, base, judging) : undefined;
      if (!call) continue;
      blame(finding, mutant, call, base, judging);
      break;
    }
  }
}

async function lastUseOf(mutant: Mutant, base: Base, judging: Judging): Promise<Syntax | undefined> {
  const { file, place, change } = mutant;
  const calleeOf = ({ callees }: RemovedCall) =>
    callees.find(({ path, scope }) => path === place?.definition && scope.module.file === file);
  const plain = (text = "") => text.replaceAll("'", '"');
  for (const removed of removedCallsIn(base)) {
    const { call, callees } = removed;
    const callee = calleeOf(removed);
    const argument =
      callee && argumentNodesOf(call).find((one) => parameterTaking(one, call, callee)?.name === place?.name);
    if (!argument) continue;
    const value = argument.type === "keyword_argument" ? (childOf(argument, "value") as Syntax) : argument;
    const isTheMember = callees.length === 1 && plain(sourceOf(value)) === plain(change?.removed);
    if (isTheMember || (await objectsTo(call, mutant, base, judging))) return call;
  }
  return undefined;
}

/** With the call's file as it was, whether narrowing the parameter puts an error on that call. */
async function objectsTo(call: Syntax, mutant: Mutant, base: Base, judging: Judging): Promise<boolean> {
  const { module: before } = call;
  const { file } = before;
  const after = base.after(file);
  const site = before.sites.find(
    ({ name, signatureOf }) =>
      file === mutant.file && signatureOf?.path === mutant.place?.definition && name === mutant.place?.name,
  );
  if (!after || (file === mutant.file && !site)) return false;
  const whole = (text: string) => ({ file, start: 0, end: after.text.length, text });
  const narrowed = site
    ? [whole(applyEdits(before.text, [{ ...site.annotation, text: mutant.mutated }]))]
    : [whole(before.text), ...fileEditsOf(mutant)];
  const lines = before.lines.numbersOf(call);
  const errorsAtCall = async (edits: readonly FileEdit[]) => {
    const answer = await errorsWith(edits, judging, "edited-files");
    return answer.is === "answered" ? answer.errors.filter((one) => one.file === file && lines.includes(one.line)) : [];
  };
  const errors = await errorsAtCall(narrowed);
  return errors.length > 0 && newErrors(errors, await errorsAtCall([whole(before.text)])).length > 0;
}

function blame(finding: Finding, mutant: Mutant, call: Syntax, base: Base, { results }: Judging): void {
  const { file, text, lines } = call.module;
  const after = base.after(file);
  const hunks = reversed(hunksBetween(text, after?.text ?? ""));
  const earlier = lines.numberAt(call.start);
  // A call that is gone has the line that took its place, or the last of the file.
  const hunk = hunks.findLast(({ newStart }) => newStart <= earlier);
  const replaced = hunk && hunk.oldStart + Math.min(earlier - hunk.newStart, Math.max(hunk.oldLines - 1, 0));
  const line = Math.min(oldLine(hunks, earlier) ?? replaced ?? 1, after?.text.trimEnd().split("\n").length ?? 1);
  const [cause] = after?.text.trim() ? inHeadLines(results, "", [{ file, line, type: "" }]).evidence : [];
  const own = { file: finding.file, line: finding.line, type: "" };
  const lead =
    `This change took away the last call that passed ${quote(mutant.change?.removed ?? "it")} to ` +
    `${quote(mutant.place?.definition ?? "")} (${cite(own)}), ${cause ? `at ${cite(cause)}` : `in ${file}`}.`;
  Object.assign(finding, {
    cause,
    onChangedLine: true,
    message: `${lead} ${finding.message}`,
    advice: `${lead} ${finding.advice}`,
    evidence: [...finding.evidence, own, ...(cause ? [cause] : [])],
    // Once the call is back, no plan holds these mutants, so they could not tell that it was mended.
    keys: [claimKey([mutantKey(mutant)])],
  });
}
