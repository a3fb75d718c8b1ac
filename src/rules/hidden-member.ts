import type { CheckerError } from "../checkers/checker.ts";
import { hunksBetween, oldLine } from "../git/line-map.ts";
import { type Group, groupBy } from "../groups.ts";
import { firstFew } from "../listing.ts";
import { placeOf } from "../planning/place.ts";
import { applyEdits, type Edit, type FileEdit, fileEditsOf } from "../python/edits.ts";
import { unquoted } from "../python/expression.ts";
import { type Module, type Site, textOf } from "../python/model.ts";
import type { ShownType } from "../python/shown-type.ts";
import { childOf, nodeOf, ownNodesOf, type Syntax, scopeOf } from "../python/syntax.ts";
import { alternativesOf, coreOf, expandedMembers, isQualifier } from "../python/type-tree.ts";
import { holdsTypeVariable } from "../python/type-variables.ts";
import { cite } from "../results/evidence.ts";
import type { Evidence } from "../results/model.ts";
import { locate } from "../results/positions.ts";
import { writeType } from "./edits/write-type.ts";
import { type Ignore, ignoresIn, removalOf } from "./needless/ignores.ts";
import { lineOf } from "./proof/arrivals.ts";
import { showTypes } from "./proof/probes.ts";
import { type Misfit, rejectedAmong } from "./proof/rejections.ts";
import { holdsVague } from "./proof/types-at.ts";
import type { Claim, Examination, Rule } from "./rule.ts";
import { plainMembers, qualifiedText, unionOf } from "./vague/plain-types.ts";
import { checkerName, quote } from "./wording.ts";

/** A `return` with its ignore comments. */
interface Silenced {
  readonly site: Site;
  readonly statement: Syntax;
  readonly ignores: Group<Ignore>;
}

interface Hiding extends Silenced {
  readonly type: string;
  readonly lacking: readonly ShownType[];
}

/** This ignore comment hides that the function returns something that its annotation leaves out. */
export const hiddenMember: Rule = {
  name: "hidden-member",
  async examine(examination) {
    const { modules, covers, results } = examination;
    const byFunction = (all: readonly Silenced[]) => groupBy(all, ({ site }) => site).values();
    const isCovered = ({ site, ignores }: Silenced) => ignores.some((ignore) => covers(site.scope.module, ignore));
    const silenced = [...byFunction(modules.flatMap(silencedReturnsIn))].filter((own) => own.some(isCovered)).flat();
    const claims: Claim[] = [];
    for (const own of groupBy(await hidingAmong(silenced, examination), ({ site }) => site).values()) {
      // A function is spoken of once, on a changed line if it has one.
      const isChanged = ({ site, ignores }: Hiding) =>
        locate(results, site.scope.module.file, ignores[0])?.onChangedLine;
      const first = own.find(isChanged) ?? own[0];
      const claim = isCovered(first) ? await claimOn(first, own, examination) : undefined;
      if (claim) claims.push(claim);
    }
    return { claims };
  },
};

function silencedReturnsIn(module: Module): Silenced[] {
  const onReturns = ignoresIn(module).filter(({ heading }) => heading.statement.type === "return_statement");
  return [...groupBy(onReturns, ({ heading }) => heading.statement)].flatMap(([statement, ignores]) => {
    const { owner } = scopeOf(statement);
    const site = module.sites.find(({ role, signatureOf }) => role === "return" && signatureOf === owner);
    // An implementation answers to its overloads, and a generator's `return` is not what its annotation begins with.
    const isGenerator =
      owner?.kind === "function" &&
      ownNodesOf(childOf(nodeOf(owner), "body") as Syntax).some(({ type }) => type === "yield");
    return site &&
      placeOf(site).contract !== "overload" &&
      !isGenerator &&
      !isQualifier(unquoted(site.annotation), site.scope)
      ? [{ site, statement, ignores }]
      : [];
  });
}

/** Takes the comments away and moves no line. */
function blanking(all: readonly Silenced[]): FileEdit[] {
  return all.flatMap(({ site, ignores }) =>
    ignores.map(({ start, end }) => ({ file: site.scope.module.file, start, end, text: "" })),
  );
}

async function hidingAmong(all: readonly Silenced[], examination: Examination): Promise<Hiding[]> {
  const values = all.flatMap(({ statement }) => statement.children[0] ?? []);
  const showings = await showTypes(values, examination, blanking(all));
  const suspects = all.flatMap((one): Hiding[] => {
    const [value] = one.statement.children;
    const showing = value
      ? showings.get(value)
      : ({ is: "typed", types: [{ name: "None", text: "None", items: [] }] } as const);
    const members = showing?.is === "typed" ? plainMembers(showing.types) : [];
    const written = alternativesOf(one.site.annotation, one.site.scope).map((name) => name.split(".").at(-1));
    const lacking = members.filter((type) => !written.includes(type.name) && !holdsVague(type, scopeOf(one.statement)));
    return lacking.length > 0 ? [{ ...one, type: unionOf(members).text, lacking }] : [];
  });
  const misfits = new Map(
    suspects.flatMap(({ site, lacking }) => lacking.map((type) => [type, misfitsOf(type, site)])),
  );
  const rejected = await rejectedAmong(
    [],
    [...misfits.values()].flatMap((own) => own ?? []),
    examination,
  );
  if (!(rejected instanceof Set)) return [];
  const hiding = suspects
    .map((one) => ({
      ...one,
      lacking: one.lacking.filter((type) => misfits.get(type)?.every((misfit) => rejected.has(misfit))),
    }))
    .filter(({ lacking }) => lacking.length > 0);
  if (hiding.length === 0 || examination.isOver()) return [];
  // These findings may have no edit to confirm, so the command itself must object once the comments are gone.
  const answer = await examination.judge.try(blanking(hiding), { by: "command", allErrors: true });
  return hiding.filter((one) => answer.is === "failed" && answer.errors.some((error) => isAt(error, one.statement)));
}

/**
 * What the checker must reject for a type to be a member that is lacking: a subclass fits already, and a base class is
 * returned by one who knows better than the checker. Unset where a type variable leaves that open.
 */
function misfitsOf(type: ShownType, { annotation, scope }: Site): Misfit[] | undefined {
  if (type.name === "None") return [];
  if (holdsTypeVariable(annotation, scope)) return undefined;
  const { module } = scope;
  const wanted = textOf(coreOf(annotation, scope), scope);
  const members = expandedMembers({ type: annotation, scope }).filter((one) => one.scope.module === module);
  return [
    { module, given: type.text, wanted },
    ...members.map((one) => ({ module, given: textOf(one.type, scope), wanted: type.text })),
  ];
}

function isAt({ file, line }: Pick<CheckerError, "file" | "line">, node: Syntax): boolean {
  return file === node.module.file && node.module.lines.numbersOf(node).includes(line);
}

async function claimOn(first: Hiding, own: readonly Hiding[], examination: Examination): Promise<Claim | undefined> {
  const { project, judge, results, isOver } = examination;
  const { site } = first;
  const { annotation, scope } = site;
  const { module } = scope;
  const lacking = plainMembers(own.flatMap((one) => one.lacking));
  const text = [textOf(coreOf(annotation, scope), scope), ...lacking.map((type) => qualifiedText(type, module))];
  const written = writeType(project, site, { text: text.join(" | "), from: scope, respellsUnions: true });
  if ("refused" in written || isOver()) return undefined;
  const answer = await judge.try([...fileEditsOf({ ...module, ...written }), ...blanking(own)], { allErrors: true });
  if (answer.is === "inconclusive") return undefined;
  const errors = (answer.is === "failed" ? answer.errors : []).map((error) =>
    error.file === module.file ? { ...error, line: lineBefore(error.line, module, written.edits) } : error,
  );
  // The comment hides something else as well.
  if (own.some(({ statement }) => errors.some((error) => isAt(error, statement)))) return undefined;

  const isCaller = (error: CheckerError) =>
    project.files.all().includes(error.file) &&
    error.line > 0 &&
    !(site.signatureOf && isAt(error, nodeOf(site.signatureOf)));
  const callers = errors.filter(isCaller).map(({ file, line }): Evidence => ({ file, line, type: "" }));
  const returns = own.map(({ statement, type }) => ({ ...lineOf(statement), type }));
  const { definition } = placeOf(site);
  const members = lacking.map((type) => quote(type.text)).join(" or ");
  const places = firstFew([...new Set(callers.map(cite))]);
  const passes = answer.is === "passed";
  return {
    file: module.file,
    span: first.ignores[0],
    survivors: [],
    identity: [
      definition,
      module.sites
        .filter(({ role, signatureOf }) => role === "return" && signatureOf?.path === definition)
        .indexOf(site),
    ],
    rank: callers.length > 0 ? 0 : 1,
    advice:
      `By its types, ${quote(definition)} can return ${members}, which ${quote(textOf(annotation, scope))} leaves out and this ignore comment hides. ` +
      (passes
        ? `Declare ${quote(written.text)}, or rule that value out here.`
        : "Rule that value out here, or declare it and handle it."),
    reason:
      `${returns.map((one) => `${cite(one)} returns ${quote(one.type)}`).join(", and ")}.` +
      (callers.length > 0 ? ` These callers do not allow for ${members}: ${places}.` : ""),
    tried: `With ${quote(written.text)} and without the comment, ${checkerName(results)} ${passes ? "passes" : "fails"}.`,
    evidence: [...returns, ...callers],
    edits: passes ? [...written.edits, ...own.flatMap(({ ignores }) => ignores.map(removalOf))] : [],
  };
}

/** The number that a line of the edited text had. A new import moves those below it. */
function lineBefore(line: number, module: Module, edits: readonly Edit[]): number {
  const hunks = hunksBetween(module.text, applyEdits(module.text, edits));
  return oldLine(hunks, line) ?? hunks.findLast(({ newStart }) => newStart <= line)?.oldStart ?? line;
}
