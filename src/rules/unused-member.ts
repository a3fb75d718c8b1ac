import { type Group, groupBy } from "../groups.ts";
import type { Mutation } from "../operators/mutation.ts";
import { mutationOf } from "../planning/origin.ts";
import { placeOf } from "../planning/place.ts";
import { fileEditsOf } from "../python/edits.ts";
import { scopeOf } from "../python/syntax.ts";
import { keyLookupBehind } from "../python/ways-in/sources.ts";
import { quoted } from "../python/ways-in/way.ts";
import { annotationEditOf } from "../results/edits.ts";
import type { HeldBack, Mutant } from "../results/model.ts";
import { narrows } from "./candidates.ts";
import { type Arrival, arrivalsAt, evidenceOf, hasError, stopAt, unproven } from "./proof/arrivals.ts";
import { habitBehind } from "./proof/habits.ts";
import { handlerOf } from "./proof/handlers.ts";
import { annotationWithout, isNamed, isPlainMember, mayBring, memberOf, misfitsOf } from "./proof/members.ts";
import { rejectedAmong } from "./proof/rejections.ts";
import { unusedMemberClaim } from "./proof/unused-wording.ts";
import type { Claim, Examination, Rule } from "./rule.ts";

/** A mutant that drops one member, and what is known of it so far. */
interface Drop {
  readonly mutant: Mutant;
  readonly mutation: Mutation;
  values: readonly Arrival[];
  heldBack?: HeldBack | undefined;
}

const DROPPING = new Set(["RemoveOptional", "RemoveUnionMember", "RemoveLiteralMember"]);

/** A union member or `Literal` value never gets here. */
export const unusedMember: Rule = {
  name: "unused-member",
  async examine(examination) {
    const drops = dropsIn(examination);
    const open = () => drops.filter(({ heldBack }) => !heldBack);
    for (const drop of drops) drop.heldBack = habitBehind(drop.mutation);
    await accountForValues(open(), examination);
    await Promise.all(open().map((drop) => judgeIfPending(drop, examination)));
    await checkThatItWouldObject(open(), examination);

    const annotations = [...groupBy(open(), ({ mutation }) => mutation.position.site).values()];
    const claims = await Promise.all(annotations.map((proven) => claimOf(proven, examination)));
    const claimed = new Set(claims.flatMap(({ survivors }) => survivors));
    const reasons = new Map(
      drops.map(({ mutant, heldBack }) => [
        mutant,
        heldBack ?? unproven("it cannot go together with the member that is reported"),
      ]),
    );
    const others = examination.survivors.filter((mutant) => narrows(mutant) && !claimed.has(mutant));
    return {
      claims,
      heldBack: new Map(others.map((mutant) => [mutant, reasons.get(mutant) ?? { kind: "not-relied-on" }])),
    };
  },
};

/** The survivors, and their annotations' mutants in other shards: every shard must arrive at the same claim. */
function dropsIn({ survivors, results, project }: Examination): Drop[] {
  const isDrop = (mutant: Mutant) => DROPPING.has(mutant.operator) && narrows(mutant);
  const annotationOf = (mutant: Mutant) => `${annotationEditOf(mutant)?.start}:${mutant.file}`;
  const annotations = new Set(survivors.filter(isDrop).map(annotationOf));
  return results.mutants
    .filter(
      (mutant) => /^(pending|survived)$/.test(mutant.status) && isDrop(mutant) && annotations.has(annotationOf(mutant)),
    )
    .flatMap((mutant) => {
      const mutation = mutationOf(mutant, project);
      return mutation ? [{ mutant, mutation, values: [] }] : [];
    });
}

async function accountForValues(drops: readonly Drop[], examination: Examination): Promise<void> {
  const queries = drops.map((drop) => {
    const { position } = drop.mutation;
    return { drop, slot: position.site, position, allowsAnyInside: isPlainMember(drop.mutation) };
  });
  for (const [{ drop }, { values, stopped }] of await arrivalsAt(queries, examination)) {
    drop.values = values;
    // The checker may have let it pass, as some do with `None`.
    const bringer = values.find((value) => mayBring(value, drop.mutation));
    const isOnlyNone = values.every(({ members }) => members.every(({ name }) => name === "None"));
    drop.heldBack =
      stopped ??
      (bringer && seen(stopAt(bringer.way.value ?? bringer.way.at, `gives it \`${bringer.type}\``), drop)) ??
      loadedPastHandler(drop) ??
      settingOnly(drop) ??
      (isOnlyNone ? seen(unproven("nothing but `None` gets there yet"), drop) : undefined);
  }
}

/** Nothing checks what a loader puts in a `TypedDict`, so code that handles the member outweighs its declared type. */
function loadedPastHandler(drop: Drop): HeldBack | undefined {
  const values = handlerOf(drop.mutation) ? drop.values : [];
  const [lookup] = values.flatMap(({ way: { value } }) => (value && keyLookupBehind(value)) ?? []);
  return lookup && seen(stopAt(lookup, `reads ${quoted(lookup)}, which may hold more than its type says`), drop);
}

/** Whatever sets it, such as a loader of configuration, does so by a name that no source shows. */
function settingOnly(drop: Drop): HeldBack | undefined {
  const { site } = drop.mutation.position;
  const isDefault = ({ way }: Arrival) => site.fieldOf && scopeOf(way.at) === site.fieldOf.body;
  if (!placeOf(site).public || !drop.values.every(isDefault)) return undefined;
  return seen(unproven("nothing but its default is seen to get there"), drop);
}

async function judgeIfPending(drop: Drop, { judge, isOver }: Examination): Promise<void> {
  if (drop.mutant.status !== "pending") return;
  const isSurvivor = !isOver() && (await judge.try(fileEditsOf(drop.mutant))).is === "passed";
  if (!isSurvivor) drop.heldBack = unproven("it does not survive");
}

async function checkThatItWouldObject(drops: readonly Drop[], examination: Examination): Promise<void> {
  const misfits = new Map(drops.map((drop) => [drop, misfitsOf(drop.mutation)]));
  const ways = drops.flatMap(({ values }) => values.map(({ way }) => way));
  const rejected = await rejectedAmong(ways, [...misfits.values()].flat(), examination);
  const known = drops.length > 0 && rejected instanceof Set ? await examination.judge.knownErrors() : [];
  for (const drop of drops) {
    if (!(rejected instanceof Set)) {
      drop.heldBack = seen(unproven(rejected.why), drop);
      continue;
    }
    // A value that does not fit as it is gives no new error when the member goes.
    const mayMisfit = (value: Arrival) => hasError(value.way.at, known) && !isNamed(value, drop.mutation);
    const unchecked = drop.values.find((value) => value.way.value && (!rejected.has(value.way) || mayMisfit(value)));
    if (!misfits.get(drop)?.every((misfit) => rejected.has(misfit))) {
      drop.heldBack = seen(
        unproven(`the checker does not tell \`${memberOf(drop.mutation)}\` from the other members`),
        drop,
      );
    } else if (unchecked) drop.heldBack = seen(stopAt(unchecked.way.at, "is not checked against it"), drop);
  }
}

function seen(heldBack: HeldBack, { values }: Drop): HeldBack {
  return { ...heldBack, evidence: [...(heldBack.evidence ?? []), ...values.map(evidenceOf)] };
}

/** Of all the members where the checker passes without them all, else of the first. */
async function claimOf(proven: Group<Drop>, { judge, isOver, results }: Examination): Promise<Claim> {
  const [{ mutant, mutation }] = proven;
  const { start, end } = mutation.position.site.annotation;
  const text = proven.length > 1 ? annotationWithout(proven.map(({ mutation }) => mutation)) : undefined;
  const passes =
    text !== undefined && !isOver() && (await judge.try([{ file: mutant.file, start, end, text }])).is === "passed";
  return passes ? unusedMemberClaim(proven, text, results) : unusedMemberClaim([proven[0]], mutant.mutated, results);
}
