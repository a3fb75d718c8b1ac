import { claimKey, mutantKey } from "../findings/fingerprint.ts";
import { sourceLineOf } from "../findings/source-lines.ts";
import { groupBy } from "../groups.ts";
import { memo } from "../memo.ts";
import { Lines } from "../python/lines.ts";
import { unifiedDiff } from "../python/patch.ts";
import { annotationEditOf } from "../results/edits.ts";
import type { Finding, Mutant, Results } from "../results/model.ts";
import { inHeadLines, locate } from "../results/positions.ts";
import { digest } from "../system/digest.ts";
import type { Claim } from "./rule.ts";

/** A claim as it is stored, with all that a report needs. It is yet to be confirmed. */
export function findingOf(claim: Claim, rule: string, results: Results): Finding {
  const { file, span, survivors, identity = [], rank, advice, reason, tried, edits } = claim;
  const [survivor] = survivors;
  const position = locate(results, file, span);
  const source = results.files[file];
  const { text: message, evidence } = inHeadLines(
    results,
    [advice, reason, tried].filter(Boolean).join(" "),
    claim.evidence,
  );
  return {
    id: digest(JSON.stringify([rule, file, survivor ? identityOf(survivor, results) : identity])).slice(0, 16),
    rule,
    file,
    line: survivor?.line ?? position?.line ?? 1,
    column: position?.column ?? 1,
    message,
    evidence,
    patch: source && edits.length > 0 ? unifiedDiff(file, gitLinesOf(source), edits) : undefined,
    advice: inHeadLines(results, advice, claim.evidence).text,
    span: { start: span.start, end: span.end },
    source: survivor ? sourceLineOf(survivor) : (position?.source.trim() ?? ""),
    edits: edits.map(({ start, end, text }) => ({ start, end, text })),
    onChangedLine: survivor?.onChangedLine ?? position?.onChangedLine ?? false,
    rank,
    mutants: survivors.map(({ id }) => id),
    keys: survivor ? survivors.map(mutantKey) : [claimKey([rule, file, ...identity])],
    unconfirmed: true,
  };
}

const gitLinesOf = memo(({ text }: { readonly text: string }) => new Lines(text, "git"));

const placeKey = ({ file, place }: Mutant) => JSON.stringify([file, place?.definition, place?.role, place?.name]);
const mutantsByPlace = memo((mutants: readonly Mutant[]) => groupBy(mutants, placeKey));

/** The same for all mutants of one annotation, in every shard. A name can be annotated more than once. */
function identityOf(mutant: Mutant, { mutants }: Results): unknown {
  const startOf = (one: Mutant) => annotationEditOf(one)?.start;
  if (mutant.place === undefined) return mutant.id;
  const annotations = new Set(mutantsByPlace(mutants).get(placeKey(mutant))?.map(startOf));
  return [placeKey(mutant), [...annotations].indexOf(startOf(mutant))];
}
