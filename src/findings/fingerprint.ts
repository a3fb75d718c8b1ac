import { createHash } from "node:crypto";
import { type Group, groupBy } from "../groups.ts";
import { memo } from "../memo.ts";
import type { Finding, Mutant, Results } from "../results/model.ts";
import { countLines } from "./source-lines.ts";

// A fingerprint lives in a posted comment for ever, so its form is versioned:
//   1.FILE.LINE.COPIES.KEY-KEY...
// A KEY hashes names and types, never a position, and is what identifies a finding. FILE and LINE hash the path and
// the line's text, and COPIES counts that text in the file: they tell a mended line from one that was not tried.

const FORM = /^1\.(\w+)\.(\w+)\.(\d+)\.([\w-]+)$/;
const MAX_KEYS = 50;
/** Opens the key of a finding that rests on no mutant. */
const CLAIM = "r";

/**
 * `withdrawn`: the survivor is still there, but is no finding. `unjudged`: these results cannot say, because the line
 * was out of scope, skipped or left pending.
 */
export type Standing = "open" | "fixed" | "withdrawn" | "unjudged";

type Source = { readonly text: string };

/** For the comment on the findings of one line. */
export function fingerprintOf(findings: Group<Finding>, results: Results): string {
  const { file, source } = findings[0];
  const line = hashOfCode(source);
  const keys = findings.flatMap(keysOf).slice(0, MAX_KEYS);
  return [1, hash(file), line, copiesOf(line, results.files[file]), keys.join("-")].join(".");
}

/** Another program's findings have only their ids. */
export function keysOf({ id, keys }: Finding): string[] {
  return keys.length > 0 ? keys : [claimKey([id])];
}

/** None for a fingerprint of an unknown form. */
export function keysIn(fingerprint: string): string[] {
  return parse(fingerprint)?.keys ?? [];
}

/** What has become of earlier comments. `remarks` are what gets a comment now without being a finding. */
export function standingsIn(results: Results, remarks: readonly Finding[] = []): (fingerprint: string) => Standing {
  const standing = new Set([...(results.findings ?? []), ...remarks].flatMap(keysOf));
  const mutantsByKey = groupBy(results.mutants, mutantKey);
  const fullyRead = new Map(Object.entries(results.files).map(([file, source]) => [hash(file), source]));
  for (const { file } of results.skipped) fullyRead.delete(hash(file));
  const changed = results.plan?.scope === "affected" ? Object.keys(results.base ?? {}) : [];
  const callers = new Set(changed.filter((file) => !results.skipped.some((one) => one.file === file)).map(hash));
  const isExamined = results.unfinished.length === 0;

  return (fingerprint) => {
    const earlier = parse(fingerprint);
    if (earlier === undefined) return "unjudged";
    const { file, line, copies, keys } = earlier;
    if (keys.some((key) => standing.has(key))) return "open";
    const rewritten = fullyRead.has(file) && copiesOf(line, fullyRead.get(file)) < copies;
    const standings = keys.flatMap((key): Standing[] => {
      if (key.startsWith(CLAIM))
        return [isExamined && (fullyRead.has(file) || callers.has(file)) ? "fixed" : "unjudged"];
      const successors = mutantsByKey.get(key);
      if (successors === undefined) return [rewritten ? "fixed" : "unjudged"];
      return successors.map(({ status }) => {
        if (status === "survived") return isExamined ? "withdrawn" : "open";
        return status === "killed" ? "fixed" : "unjudged";
      });
    });
    return (["open", "unjudged", "withdrawn"] as const).find((one) => standings.includes(one)) ?? "fixed";
  };
}

/** It hashes every line of a file. */
const lineCountsOf = memo(({ text }: Source) => countLines(text, hashOfCode));

function copiesOf(lineHash: string, source: Source | undefined): number {
  return (source && lineCountsOf(source).get(lineHash)) ?? 0;
}

function parse(fingerprint: string) {
  const [, file, line, copies, keys] = FORM.exec(fingerprint) ?? [];
  return file && line && keys ? { file, line, copies: Number(copies), keys: keys.split("-") } : undefined;
}

export function claimKey(identity: readonly (string | number)[]): string {
  return CLAIM + hash(JSON.stringify(identity));
}

export function mutantKey({ id, file, operator, place, change }: Mutant): string {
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
