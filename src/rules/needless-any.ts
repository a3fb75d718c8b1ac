import type { Plugin } from "../filters/plugin.ts";
import { firstFew } from "../listing.ts";
import { placeOf } from "../planning/place.ts";
import { pluginsForFindings } from "../plugins/index.ts";
import { lineageOf } from "../python/classes.ts";
import { contains } from "../python/expression.ts";
import { classesIn } from "../python/mentions.ts";
import { type Site, textOf } from "../python/model.ts";
import { resolveName } from "../python/names.ts";
import { type ShownType, typesIn } from "../python/shown-type.ts";
import { childOf, nodeOf, ownNodesOf, type Syntax, scopeOf } from "../python/syntax.ts";
import { coreOf, typePositions } from "../python/type-tree.ts";
import { checksIn } from "../python/usage.ts";
import { cite } from "../results/evidence.ts";
import { placeName } from "../results/place-name.ts";
import { writeType } from "./edits/write-type.ts";
import { passingAmong } from "./needless/together.ts";
import { type Arrival, arrivalsAt, evidenceOf, type Query } from "./proof/arrivals.ts";
import type { Claim, Examination, Rule } from "./rule.ts";
import { argumentOf, filled, holesIn } from "./vague/holes.ts";
import { MUTABLE, mayBeFilledLater, soundlyInferred } from "./vague/later-values.ts";
import { isEmptyDisplay, plainMembers, unionOf } from "./vague/plain-types.ts";
import { editsOfAll, type Proposal } from "./vague/proposals.ts";
import { checkerName, quote } from "./wording.ts";

interface Precise extends Proposal {
  readonly site: Site;
  readonly text: string;
  readonly values: readonly Arrival[];
}

/** Every value that gets to this `Any` or bare generic has a known type. */
export const needlessAny: Rule = {
  name: "needless-any",
  async examine(examination) {
    const { modules, covers, settings } = examination;
    const plugins = pluginsForFindings(settings);
    const queries = modules
      .flatMap((module) => module.sites.filter((site) => covers(module, site.annotation) && isCandidate(site, plugins)))
      .map(queryFor);
    const proposals = [...(await arrivalsAt(queries, examination))].flatMap(([{ slot }, { values, stopped }]) =>
      stopped ? [] : (proposalFor(slot, values, examination) ?? []),
    );
    const sound = await soundlyInferred(
      proposals,
      ({ values }) => values.flatMap(({ way }) => way.value ?? []),
      examination,
    );
    const passing = await passingAmong(sound, editsOfAll, examination);
    return { claims: passing.map((one) => claimOf(one, examination)) };
  },
};

function isCandidate(site: Site, plugins: readonly Plugin[]): boolean {
  const { role, name, signatureOf } = site;
  const holes = role === "typevar" ? [] : holesIn(site);
  if (holes.length === 0 || holes.some(({ within }) => within.includes("typing.Callable"))) return false;
  const isDictated = /^__\w+__$/.test(signatureOf?.name ?? name) && signatureOf?.name !== "__init__";
  return !isDictated && !isTested(site) && !plugins.some((plugin) => plugin.claim?.(site));
}

/** A function that asks what it was given is meant to take anything. */
function isTested({ role, name, scope, signatureOf }: Site): boolean {
  const checks = role === "parameter" ? (checksIn(scope.module).get(name) ?? []) : [];
  return checks.some(
    (check) =>
      signatureOf && contains(signatureOf.statement, check) && /^(isinstance\(|case )/.test(textOf(check, scope)),
  );
}

function queryFor(site: Site): Query & { readonly slot: Site } {
  const { role, annotation, scope, signatureOf } = site;
  const body = signatureOf && role === "return" ? childOf(nodeOf(signatureOf), "body") : undefined;
  const whole = typePositions(annotation, scope).find(({ node }) => node === coreOf(annotation, scope));
  // What a generator yields is the first argument of its type, and the proof asks no more of it.
  const yields = body && ownNodesOf(body).some(({ type }) => type === "yield");
  const position = yields && whole ? argumentOf(whole, 0) : undefined;
  const isYielded = (hole: { node: Site["annotation"] }) => position && contains(position.node, hole.node);
  return {
    slot: site,
    position: holesIn(site).every(isYielded) ? position : undefined,
    allowsAnyInside: true,
    isClosed: role === "variable",
  };
}

function proposalFor(site: Site, values: readonly Arrival[], { project }: Examination): Precise | undefined {
  const precise = filled(site, values);
  if (!precise || values.some(({ way }) => way.value && hidesAnItem(way.value))) return undefined;
  // A default is one example of what a parameter is for.
  if (site.role === "parameter" && !values.some(({ way }) => way.by === "call" && way.value)) return undefined;
  const parts = precise.types.flatMap(typesIn);
  if (parts.some((part) => isProxy(part, site))) return undefined;
  if (site.role !== "return" && parts.some((part) => isTypeVariable(part, values))) return undefined;
  if (site.role !== "return" && MUTABLE.test(precise.text) && mayBeFilledLater(site)) return undefined;
  const respellsUnions = parts.some(({ name }) => name === "|");
  const written = writeType(project, site, { text: precise.text, from: site.scope, respellsUnions });
  return "refused" in written ? undefined : { module: site.scope.module, site, values, ...written };
}

/** Some checkers type `[1, *rest]` by the items that they know. */
function hidesAnItem(value: Syntax): boolean {
  return /^(list|set|dictionary|tuple)$/.test(value.type) && value.children.some(({ type }) => /splat/.test(type));
}

/** It stands in for objects of other classes, which is what the `Any` says. */
function isProxy({ name }: ShownType, { scope }: Site): boolean {
  return scope.module.index
    .modulesWithClass(name)
    .flatMap((module) => classesIn(module.scope).filter((one) => one.name === name))
    .flatMap(lineageOf)
    .some(({ body }) => body.bindings.has("__getattr__") || body.bindings.has("__getattribute__"));
}

/** It belongs to the function that passes the value. */
function isTypeVariable({ name }: ShownType, values: readonly Arrival[]): boolean {
  return values.some(({ way: { at } }) => {
    const { definition } = resolveName([name], scopeOf(at), at.start);
    return name === "Self" || (definition !== undefined && definition.kind !== "class");
  });
}

function claimOf({ site, module, text, values, edits }: Precise, { results }: Examination): Claim {
  const { role, name, annotation, scope } = site;
  const place = placeOf(site);
  const namesakes = module.sites.filter(
    (other) => other.role === role && other.name === name && placeOf(other).definition === place.definition,
  );
  const typed = values.filter(({ way }) => !isEmptyDisplay(way.value));
  const types = unionOf(plainMembers(typed.flatMap(({ members }) => members))).text;
  const verb = { return: "is returned", parameter: "is passed" }[role as string] ?? "is assigned";
  return {
    file: module.file,
    span: annotation,
    survivors: [],
    identity: [place.definition, role, name, namesakes.indexOf(site)],
    rank: ["return", "field", "parameter", "variable"].indexOf(role),
    advice: `Write ${quote(text)} for ${placeName(place, quote)}: ${quote(textOf(annotation, scope))} leaves its uses unchecked.`,
    reason: `All that ${typed[0]?.way.by === "yield" ? "is yielded" : verb} is ${quote(types)}: ${firstFew([...new Set(typed.map(cite))])}.`,
    tried: `With that edit, ${checkerName(results)} still passes.`,
    evidence: values.map(evidenceOf),
    edits,
  };
}
