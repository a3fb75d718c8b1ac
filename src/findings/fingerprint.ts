import { createHash } from "node:crypto";
import { type Group, groupBy } from "../groups.ts";
import { memo } from "../memo.ts";
import type { Mutant, Results } from "../results/model.ts";
import { countLines, sourceLineOf } from "./source-lines.ts";

// A fingerprint lives in a posted comment for ever, so its form is versioned:
//   1.FILE.LINE.COPIES.SURVIVOR-SURVIVOR...
// SURVIVOR hashes names and types, never a position, and is what identifies a finding. FILE and LINE hash the path
// and the line's text, and COPIES counts that text in the file: they tell a mended line from one that was not tried.

const FORM = /^1\.(\w+)\.(\w+)\.(\d+)\.([\w-]+)$/;
const MAX_SURVIVORS = 50;

/** `unjudged`: these results cannot say, because the line was out of scope, skipped or left pending. */
export type Standing = "open" | "fixed" | "unjudged";

type Source = { readonly text: string };

export function fingerprintsIn(results: Results): (survivors: Group<Mutant>) => string {
  return (survivors) => {
    const { file } = survivors[0];
    const line = hashOfCode(sourceLineOf(survivors[0]));
    const keys = survivors.slice(0, MAX_SURVIVORS).map(keyOf);
    return [1, hash(file), line, copiesOf(line, results.files[file]), keys.join("-")].join(".");
  };
}

/** Findings are the same while they share a survivor: a line's survivors come and go between pushes. */
export function sameFinding(one: string, other: string): boolean {
  const keys = new Set(parse(one)?.keys);
  return parse(other)?.keys.some((key) => keys.has(key)) ?? false;
}

/** What has become of earlier findings. */
export function standingsIn(results: Results): (fingerprint: string) => Standing {
  const mutantsByKey = groupBy(results.mutants, keyOf);
  const fullyRead = new Map(Object.entries(results.files).map(([file, source]) => [hash(file), source]));
  for (const { file } of results.skipped) fullyRead.delete(hash(file));

  return (fingerprint) => {
    const earlier = parse(fingerprint);
    if (earlier === undefined) return "unjudged";
    const { file, line, copies, keys } = earlier;
    const successors = keys.map((key) => mutantsByKey.get(key));
    if (successors.flat().some((mutant) => mutant?.status === "survived")) return "open";
    const rewritten = fullyRead.has(file) && copiesOf(line, fullyRead.get(file)) < copies;
    const settled = successors.every((mutants) => mutants?.every(({ status }) => status === "killed") ?? rewritten);
    return settled ? "fixed" : "unjudged";
  };
}

/** Findings are worked out many times in a run, and this hashes every line of a file. */
const lineCountsOf = memo(({ text }: Source) => countLines(text, hashOfCode));

function copiesOf(lineHash: string, source: Source | undefined): number {
  return (source && lineCountsOf(source).get(lineHash)) ?? 0;
}

function parse(fingerprint: string) {
  const [, file, line, copies, keys] = FORM.exec(fingerprint) ?? [];
  return file && line && keys ? { file, line, copies: Number(copies), keys: keys.split("-") } : undefined;
}

function keyOf({ id, file, operator, place, change }: Mutant): string {
  if (place === undefined || change === undefined) return hash(JSON.stringify([file, id]));
  const what = (change.removed ?? `${change.from}>${change.to}`).replace(/\s/g, "");
  return hash(JSON.stringify([file, place.definition, place.role, place.name, operator, change.within, what]));
}

/** Adding a skip comment to a line does not mend it. */
function hashOfCode(line: string): string {
  return hash(line.replace(/\s#.*/, "").trimEnd());
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}
