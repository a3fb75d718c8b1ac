import { ignorePolicyOf } from "../checkers/ignore-comments.ts";
import type { FileEdit } from "../python/edits.ts";
import { codeOnly } from "../python/tokens.ts";
import { cite } from "../results/evidence.ts";
import { checkedAmong } from "./needless/checked.ts";
import { identityAmong } from "./needless/identity.ts";
import { type Ignore, ignoresIn, isOursAlone, removalOf } from "./needless/ignores.ts";
import { passingInPlace } from "./needless/together.ts";
import { lineOf } from "./proof/arrivals.ts";
import type { Claim, Examination, Rule } from "./rule.ts";
import { checkerName, quote } from "./wording.ts";

/** This ignore comment silences nothing. */
export const needlessIgnore: Rule = {
  name: "needless-ignore",
  async examine(examination) {
    const { modules, covers, settings, results } = examination;
    const byModule = new Map(modules.map((module) => [module, ignoresIn(module)]));
    const covered = [...byModule.values()].flat().filter((ignore) => covers(ignore.heading.module, ignore));
    if (covered.length === 0 || !results.checker) return { claims: [] };
    const policy = ignorePolicyOf(settings, results.checker);
    const beside = ({ heading }: Ignore) => byModule.get(heading.module) ?? [];
    const candidates = covered.filter((ignore) => isOursAlone(ignore, beside(ignore), policy));
    const passing = await passingInPlace(candidates, blanking, ({ heading }) => heading, examination);
    const needless = await checkedAmong(passing, blanking(passing), examination);
    return { claims: needless.map((ignore) => claimOf(ignore, beside(ignore), examination)) };
  },
};

/** Takes them away and moves no line, so that an error shows which was needed. */
function blanking(ignores: readonly Ignore[]): FileEdit[] {
  return ignores.map(({ start, end, heading }) => ({ file: heading.module.file, start, end, text: "" }));
}

function claimOf(ignore: Ignore, all: readonly Ignore[], { results }: Examination): Claim {
  const { heading, tag } = ignore;
  const { module } = heading;
  const place = lineOf(ignore.standsAbove ? heading : { module, start: ignore.start });
  const codeOf = (one: Ignore) => codeOnly(module.text.slice(one.heading.start, one.heading.end));
  return {
    file: module.file,
    span: ignore,
    survivors: [],
    identity: identityAmong(ignore, all, (one) => ({ node: one.heading.statement, code: codeOf(one) })),
    rank: 0,
    advice: `Remove this ${quote(`${tag}: ignore`)} comment: it silences nothing now, and would hide a later mistake.`,
    reason: `The code at ${cite(place)} is checked, and has no error.`,
    tried: `Without the comment, ${checkerName(results)} still passes.`,
    evidence: [{ ...place, type: "" }],
    edits: [removalOf(ignore)],
  };
}
