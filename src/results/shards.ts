import { createHash } from "node:crypto";
import type { Shard } from "../config/settings.ts";
import { UserError } from "../errors.ts";
import { groupBy } from "../groups.ts";
import type { Mutant, Results } from "./model.ts";

export interface ResultsFile {
  readonly path: string;
  readonly results: Results;
}

/**
 * One of `count` parts whose sizes differ by one at most, in the plan's order. The cut is along hashes of the ids:
 * that spreads a costly file over all parts, and keeps most mutants in their part, with their reused kills, when
 * a push adds others.
 */
export function shareOfShard<T>(items: readonly T[], idOf: (item: T) => string, shard: Shard | undefined): T[] {
  if (shard === undefined) return [...items];
  const ranked = items
    .map((item) => ({ item, rank: createHash("sha256").update(idOf(item)).digest().readUIntBE(0, 6) }))
    .sort((a, b) => a.rank - b.rank);
  const boundary = (part: number) => Math.ceil((part * ranked.length) / shard.count);
  const own = new Set(ranked.slice(boundary(shard.index - 1), boundary(shard.index)).map(({ item }) => item));
  return items.filter((item) => own.has(item));
}

export function mutantsOfShard(mutants: readonly Mutant[], shard: Shard | undefined): Mutant[] {
  return shareOfShard(mutants, ({ id }) => id, shard);
}

export function partName({ index, count }: Shard = { index: 1, count: 1 }): string {
  return `${index}/${count}`;
}

/** Notes that `shard`, or else the whole plan, is being judged into these results, and whether its rules must run. */
export function beginShard(results: Results, shard: Shard | undefined): void {
  const name = partName(shard);
  const recorded = results.shards.length > 0 ? results.shards.map((part) => partName(part)) : [partName()];
  const own = mutantsOfShard(results.mutants, shard);
  const isBegun = results.findings !== undefined && recorded.includes(name);
  const others = results.shards.filter(({ index, count }) => count === shard?.count && index !== shard.index);
  results.shards = shard ? [...others, shard] : [];
  if (isBegun && !results.unfinished.includes(name) && own.every(({ status }) => status !== "pending")) return;
  results.unfinished = [...results.unfinished.filter((part) => others.some((other) => partName(other) === part)), name];
  if (others.length === 0) results.proofTimedOut = undefined;
  results.findings = others.length > 0 ? (results.findings ?? []) : [];
}

/** The whole run behind one or many results files. Anything short of every shard of one plan, once, is an error. */
export function mergeResults(parts: readonly ResultsFile[]): Results {
  const [first, ...rest] = parts;
  if (first === undefined) throw new UserError("No results file was given. Name at least one.");
  if (rest.length === 0 && first.results.shards.length === 0) return first.results;
  for (const part of rest) requireSamePlan(first, part);

  const judged = new Map<string, Mutant>();
  for (const { shard, results } of everyShardOnce(parts)) {
    for (const mutant of mutantsOfShard(results.mutants, shard)) judged.set(mutant.id, mutant);
  }
  return {
    ...first.results,
    shards: [],
    checker: parts.find(({ results }) => results.checker)?.results.checker,
    notices: [...new Set(parts.flatMap(({ results }) => results.notices))],
    unfinished: parts.flatMap(({ results }) => results.unfinished),
    proofTimedOut: parts.some(({ results }) => results.proofTimedOut) || undefined,
    findings: mergedFindings(parts),
    mutants: first.results.mutants.map((mutant) => judged.get(mutant.id) ?? mutant),
  };
}

/** Each shard that holds a survivor of an annotation makes its finding. */
function mergedFindings(parts: readonly ResultsFile[]): Results["findings"] {
  if (parts.every(({ results }) => results.findings === undefined)) return undefined;
  const twins = groupBy(
    parts.flatMap(({ results }) => results.findings ?? []),
    ({ id }) => id,
  );
  return [...twins.values()].map((same) => ({
    ...(same.find(({ cause }) => cause) ?? same.find(({ unconfirmed }) => !unconfirmed) ?? same[0]),
    mutants: [...new Set(same.flatMap(({ mutants }) => mutants))],
    keys: [...new Set(same.flatMap(({ keys }) => keys))],
  }));
}

function requireSamePlan(one: ResultsFile, other: ResultsFile): void {
  const planOf = ({ plan, mutants }: Results) => JSON.stringify([plan?.id, plan?.commit, mutants.map(({ id }) => id)]);
  const commands = new Set([one, other].flatMap(({ results }) => results.checker?.command ?? []));
  if (planOf(one.results) === planOf(other.results) && commands.size <= 1) return;
  throw new UserError(
    `${one.path} and ${other.path} are not shards of one run: their mutants, commits or commands differ. ` +
      "Run every shard on the same commit with the same settings.",
  );
}

function everyShardOnce(parts: readonly ResultsFile[]): (ResultsFile & { shard: Shard })[] {
  const byIndex = new Map<number, ResultsFile & { shard: Shard }>();
  const count = parts[0]?.results.shards[0]?.count ?? 0;
  for (const part of parts) {
    if (part.results.shards.length === 0) {
      throw new UserError(`${part.path} is not a shard, so it cannot be merged with others. Give it alone.`);
    }
    for (const shard of part.results.shards) {
      const name = `${part.path} holds shard ${shard.index}/${shard.count}`;
      if (shard.count !== count || shard.index > count) {
        throw new UserError(`${name}, but ${parts[0]?.path} is one of ${count}. Use the same N for every shard.`);
      }
      const twin = byIndex.get(shard.index);
      if (twin) throw new UserError(`${name}, and so does ${twin.path}. Give each shard once.`);
      byIndex.set(shard.index, { ...part, shard });
    }
  }
  if (byIndex.size < count) {
    let missing = 1;
    while (byIndex.has(missing)) missing++;
    throw new UserError(
      `Shard ${missing}/${count} is missing (${byIndex.size} of ${count} were given). ` +
        "Run it, and give the results of all shards together.",
    );
  }
  return [...byIndex.values()];
}
