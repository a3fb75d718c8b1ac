import { largestPassingSet } from "../findings/passing-set.ts";
import { type Group, groupBy } from "../groups.ts";
import { plantedName, reportedNames } from "../judging/planted-errors.ts";
import { firstFew } from "../listing.ts";
import { placeOf } from "../planning/place.ts";
import { pluginsForFindings } from "../plugins/index.ts";
import { type Base, baseOf } from "../project/base.ts";
import { contains } from "../python/expression.ts";
import { type Module, textOf } from "../python/model.ts";
import { identifiersIn, type Syntax, scopeOf } from "../python/syntax.ts";
import { holdsTypeVariable } from "../python/type-variables.ts";
import { leadsInto, ownerOf } from "../python/ways-in/leads.ts";
import { isObstacle, type Lead } from "../python/ways-in/way.ts";
import { cite } from "../results/evidence.ts";
import type { Evidence } from "../results/model.ts";
import { placeName } from "../results/place-name.ts";
import { joinEdits } from "./edits/imports.ts";
import { lineOf } from "./proof/arrivals.ts";
import { errorsWith, type Showing, showTypes } from "./proof/probes.ts";
import { whoseBySource, whoseByType } from "./proof/receivers.ts";
import { holdsVague, isVague } from "./proof/types-at.ts";
import type { Claim, Examination, Rule } from "./rule.ts";
import { broughtBy } from "./vague/brought.ts";
import { mayBeDeliberate } from "./vague/deliberate.ts";
import { MUTABLE, mayBeFilledLater } from "./vague/later-values.ts";
import { isEmptyDisplay, plainMembers, unionOf } from "./vague/plain-types.ts";
import { editsOfAll, type Proposal } from "./vague/proposals.ts";
import { putBack, withPrefix } from "./vague/put-back.ts";
import { holdsAny, isPlain } from "./vague/vagueness.ts";
import { type Weakening, weakeningsIn } from "./vague/weakenings.ts";
import { checkerName, quote } from "./wording.ts";

/** One annotation to put back, or all those of a function that stand or fall together. */
interface Restoration extends Proposal {
  readonly weakenings: Group<Weakening>;
}

/** The change made this annotation vaguer, or removed it, and the earlier one still holds. */
export const weakenedAnnotation: Rule = {
  name: "weakened-annotation",
  async examine(examination) {
    const { project, results, modules, judge, isOver } = examination;
    const base = baseOf(project, results.base);
    const candidates = modules.flatMap((module) => restorationsIn(module, base, examination));
    if (candidates.length === 0) return { claims: [] };
    // A return is judged with its function's parameters restored, or a value that is `Any` for now would fit it.
    const inOrder = (await lookedAt(candidates, examination)).toSorted((a, b) => order(a) - order(b));
    const passes = async (set: readonly Restoration[]) =>
      !isOver() && (await judge.try(editsOfAll(set))).is === "passed";
    let standing = await largestPassingSet([], inOrder, passes);
    for (;;) {
      const fallen = candidates.filter((one) => !standing.includes(one));
      const evidence = await broughtValues(standing, fallen, base, examination);
      if (evidence.size === standing.length) {
        return { claims: [...evidence].map(([one, values]) => claimOf(one, values, examination)) };
      }
      // The rest may have been typed only by what has just fallen.
      standing = [...evidence.keys()];
    }
  },
};

const order = ({ weakenings: [{ slot }] }: Restoration) =>
  ["parameter", "field", "variable", "return"].indexOf(slot.role);

function restorationsIn(module: Module, base: Base, { covers, project, settings }: Examination): Restoration[] {
  const plugins = pluginsForFindings(settings);
  const inScope = weakeningsIn(module, base).filter(
    (one) => covers(module, one.span) && !mayBeDeliberate(one, plugins),
  );
  const groups = groupBy(inScope, (one) => (standsAlone(one) ? one : (one.slot.signatureOf ?? one)));
  return [...groups.values()].flatMap((weakenings) => {
    const each = weakenings.map((one) => putBack(one, project));
    return each.every((edits) => edits !== undefined) ? [{ module, weakenings, edits: joinEdits(module, each) }] : [];
  });
}

/** Half a signature is no advice, and neither is one end of a type variable. */
function standsAlone({ slot, earlier }: Weakening): boolean {
  return slot.annotation !== undefined && !holdsTypeVariable(earlier.annotation, earlier.scope);
}

/** Those where the checker reports an undefined name in place of the annotation. */
async function lookedAt(candidates: readonly Restoration[], examination: Examination): Promise<Restoration[]> {
  const nameAt = ({ module, weakenings: [{ span }] }: Restoration) => plantedName(module.file, span.start);
  const planted = candidates.map((one) => ({
    file: one.module.file,
    ...withPrefix(one.weakenings[0], `"${nameAt(one)}"`),
  }));
  const answer = planted.length > 0 ? await errorsWith(planted, examination) : undefined;
  const reported = reportedNames(answer?.is === "answered" ? answer.errors : []);
  const seen = candidates.filter((one) => reported.has(nameAt(one)));
  // One step of the command may have hidden the errors of the next.
  const rest = seen.length > 0 ? candidates.filter((one) => !seen.some(({ module }) => module === one.module)) : [];
  return rest.length > 0 ? [...seen, ...(await lookedAt(rest, examination))] : seen;
}

/** The values that the change brought to each, where all of them are typed. */
async function broughtValues(
  all: readonly Restoration[],
  fallen: readonly Restoration[],
  base: Base,
  examination: Examination,
) {
  const weakenings = all.flatMap((one) => one.weakenings);
  const restored = weakenings.flatMap(({ slot }) => [slot.name, slot.signatureOf?.name ?? slot.name]);
  const isBrought = broughtBy(base, new Set(restored));
  // Where one of a function's earlier types was wrong, the others do not vouch for the values that it had before.
  // A variable's annotation over an `Any` was a guess that nothing checked, and the change may have mended it.
  const corrected = fallen.flatMap(({ weakenings: [one] }) => functionOf(one) ?? []);
  // An `Any` that came with new code that uses the place is most likely there for that code.
  const reworked = new Set(weakenings.filter((one) => one.slot.annotation && usesOf(one).some(isBrought)));
  const countedLeads = (one: Weakening) => {
    const allCount =
      one.slot.role === "variable" ||
      reworked.has(one) ||
      needsWitness(one) ||
      corrected.some((other) => other === functionOf(one));
    return leadsInto(one.slot, true).filter((lead) => givesValue(lead, one) && (allCount || isBrought(lead.at)));
  };
  const provable = weakenings.filter((one) => !(reworked.has(one) && (needsWitness(one) || mayBeFilled(one))));
  const leads = new Map(provable.map((one) => [one, countedLeads(one)]));
  const expressions = [...leads.values()]
    .flat()
    .flatMap((lead) => [lead.receiver, isObstacle(lead) ? undefined : lead.value]);
  const showings = await showTypes(
    expressions.filter((node) => node !== undefined),
    examination,
    editsOfAll(all),
  );
  const proven = new Map<Restoration, Evidence[]>();
  for (const restoration of all) {
    const values = restoration.weakenings.flatMap((one) => {
      const own = leads.get(one)?.flatMap((lead) => valueBy(lead, one, showings).map((value) => ({ lead, value })));
      const hasWitness = own?.some(({ lead }) => !isObstacle(lead) && lead.by !== "default");
      return own && (hasWitness || !needsWitness(one)) ? own.map(({ value }) => value) : [undefined];
    });
    if (values.every((value) => value !== undefined)) proven.set(restoration, values);
  }
  return proven;
}

/** People write `Any` over an elaborate type mostly because it was wrong, so only the project's own values can vouch for one. */
function needsWitness({ slot, earlier: { annotation, scope } }: Weakening): boolean {
  return !!slot.annotation && !isPlain({ type: annotation, scope }) && !holdsTypeVariable(annotation, scope);
}

function functionOf({ slot: { role, signatureOf, scope } }: Weakening) {
  return role === "variable" ? scope.owner : signatureOf;
}

function usesOf(one: Weakening): Syntax[] {
  const { role, name, scope } = one.slot;
  const holder = role === "field" ? undefined : functionOf(one);
  const words = role === "return" ? [] : identifiersIn(scope.module, name);
  return words.filter((word) => !holder || contains(holder.statement, word));
}

function mayBeFilled({ slot, earlier }: Weakening): boolean {
  return MUTABLE.test(textOf(earlier.annotation, earlier.scope)) && mayBeFilledLater(slot);
}

/** A decorator or a second definition has a say in the type, which the checker weighs, but brings no value. */
function givesValue(lead: Lead, { slot }: Weakening): boolean {
  if (lead.receiver && whoseBySource(lead.receiver, ownerOf(slot)) === "another's") return false;
  if (!isObstacle(lead)) return lead.value !== undefined && !isEmptyDisplay(lead.value);
  const { type, field, parent } = lead.at;
  if (slot.role === "return") return type === "yield";
  return !lead.isRemote && !/_definition$/.test(type) && field !== "name" && parent?.type !== "parameters";
}

/** None where it goes to another class's member, and `undefined` where it may be `Any`. */
function valueBy(lead: Lead, { slot, earlier }: Weakening, showings: ReadonlyMap<Syntax, Showing>) {
  const { receiver } = lead;
  if (receiver && whoseByType(receiver, showings.get(receiver), ownerOf(slot)) === "another's") return [];
  const value = isObstacle(lead) ? undefined : lead.value;
  const showing = value && showings.get(value);
  if (!value || showing?.is !== "typed") return [undefined];
  const members = plainMembers(showing.types);
  const isTooVague = holdsAny({ type: earlier.annotation, scope: earlier.scope }) ? isVague : holdsVague;
  const isTyped = !members.some((member) => isTooVague(member, scopeOf(value)));
  return [isTyped ? { ...lineOf(value), type: unionOf(members).text } : undefined];
}

function claimOf({ module, weakenings, edits }: Restoration, values: Evidence[], { results }: Examination): Claim {
  const [{ slot, earlier, span, identity }, second] = weakenings;
  const was = quote(textOf(earlier.annotation, earlier.scope));
  const place = placeName(placeOf(slot), quote);
  const change = slot.annotation ? `made it ${quote(textOf(slot.annotation, slot.scope))}` : "removed it";
  const types = firstFew([...new Set(values.map(({ type }) => quote(type)))]);
  return {
    file: module.file,
    span,
    survivors: [],
    identity: second ? [placeOf(slot).definition] : identity,
    rank: slot.role === "variable" ? 1 : 0,
    advice: second
      ? `Put the annotations of ${quote(placeOf(slot).definition)} back: this change ${weakenings.some((one) => one.slot.annotation) ? "weakened" : "removed"} ${weakenings.length}, and they still hold.`
      : `Keep ${was} for ${place}: this change ${change}, so less is checked.`,
    reason:
      values.length > 0
        ? `The values that the change brings are typed (${types}): ${firstFew([...new Set(values.map(cite))])}.`
        : "The change brings no new value there.",
    tried: `With ${second ? "them" : was} put back, ${checkerName(results)} still passes.`,
    evidence: values,
    edits,
  };
}
