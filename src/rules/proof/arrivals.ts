import type { Complaint } from "../../checkers/checker.ts";
import { placeOf } from "../../planning/place.ts";
import type { FileEdit } from "../../python/edits.ts";
import { contains } from "../../python/expression.ts";
import type { ShownType } from "../../python/shown-type.ts";
import { type Syntax, scopeOf } from "../../python/syntax.ts";
import type { TypePosition } from "../../python/type-tree.ts";
import { leadsInto, ownerOf } from "../../python/ways-in/leads.ts";
import { assignedTo, secondMeaningOf } from "../../python/ways-in/sources.ts";
import { isObstacle, type Lead, type Slot, type Way } from "../../python/ways-in/way.ts";
import { cite } from "../../results/evidence.ts";
import type { Evidence, HeldBack } from "../../results/model.ts";
import { isApplication } from "../candidates.ts";
import { ignoresIn } from "../needless/ignores.ts";
import type { Examination } from "../rule.ts";
import { isOpenToOutside } from "./outside.ts";
import { type Inquiry, type Showing, showTypes } from "./probes.ts";
import { type Whose, whoseBySource, whoseByType } from "./receivers.ts";
import { holdsVague, isVague, membersAt, type Step, stepsTo } from "./types-at.ts";

// What gets into an annotation. The source lists every way in, and the checker gives the type of each.

export interface Query {
  /** A `Site` is one. */
  readonly slot: Slot;
  /** A part of its annotation; unset for the whole. */
  readonly position?: TypePosition | undefined;
  /** Lets a value such as `dict[str, Any]` count as typed. */
  readonly allowsAnyInside?: boolean;
  /** Gives the typed values even where the source alone shows that there can be no proof. */
  readonly evenIfStopped?: boolean;
  /** Takes it that no code outside the project puts a value there, public though it is. */
  readonly isClosed?: boolean;
}

/** One typed value. Its `type` is the whole value's. */
export interface Arrival extends Evidence {
  readonly way: Way;
  /** The alternatives that it brings to the position. A `Literal` may be shown as its class. */
  readonly members: readonly ShownType[];
}

export interface Arrivals {
  /** In the order of the files and their lines. */
  readonly values: readonly Arrival[];
  /** Unset where `values` is all that can arrive, and is not empty. */
  readonly stopped?: HeldBack | undefined;
}

/** Past this a name is too common to be worth the checker's time. */
const MOST_LEADS = 300;
/** Nothing can be put into these later. */
const READ_ONLY = /^(builtins\.(tuple|frozenset)|typing\.(Sequence|Collection|Iterable|Iterator|Mapping|AbstractSet))$/;
const RETURNED = /^(builtins\.(list|set|dict)|typing\.(Generator|AsyncGenerator|AsyncIterator|AsyncIterable))$/;
const VERBS = { call: "passes", default: "defaults to", return: "returns", yield: "yields", assignment: "assigns" };
const NONE: ShownType = { text: "None", name: "None", items: [] };

/** For any number of queries, with one question to the judge. `alongside` are edits to ask it under. */
export async function arrivalsAt<Q extends Query>(
  queries: readonly Q[],
  examination: Inquiry & Pick<Examination, "settings" | "results">,
  alongside: readonly FileEdit[] = [],
): Promise<Map<Q, Arrivals>> {
  const application = isApplication(examination);
  const surveys = queries.map((query) => survey(query, application || query.isClosed === true));
  const showings = await showTypes(surveys.flatMap(expressionsOf), examination, alongside);
  const known = showings.size > 0 && !examination.isOver() ? await examination.judge.knownErrors() : [];
  return new Map(
    surveys.map((surveyed) => {
      const { values, stopped } = conclude(surveyed, showings);
      return [surveyed.query, { values, stopped: stopped ?? overruledAmong(values, known) }];
    }),
  );
}

/** Where the checker has objected in vain, a name may hold what its type leaves out. */
function overruledAmong(values: readonly Arrival[], known: readonly Complaint[]): HeldBack | undefined {
  const isIgnored = (node: Syntax) => ignoresIn(node.module).some(({ heading }) => contains(heading, node));
  const stores = values.flatMap(({ way }) => (way.value ? assignedTo(way.value) : []));
  const overruled = stores.find((store) => hasError(store.parent ?? store, known) || isIgnored(store));
  return overruled && stopAt(overruled, "has a type error that is let pass");
}

export function hasError(node: Syntax, known: readonly Complaint[]): boolean {
  const { module } = node;
  return known.some(({ file, line }) => file === module.file && module.lines.numbersOf(node).includes(line));
}

/** What the source alone shows. */
interface Survey<Q extends Query = Query> {
  readonly query: Q;
  readonly steps: readonly Step[];
  /** Those with a `receiver` depend on its type. */
  readonly leads: readonly Lead[];
  readonly stopped: HeldBack | undefined;
}

function survey<Q extends Query>(query: Q, application: boolean): Survey<Q> {
  const { slot, position, evenIfStopped } = query;
  const steps = stepsTo(position, slot.scope);
  // Finding the leads parses every file that names the slot, and only those of a return bear on its being open.
  const open = slot.role === "return" || evenIfStopped ? undefined : openness(slot, [], application);
  if (open) return { query, steps, leads: [], stopped: open };
  const leads = leadsInto(slot, steps.length > 0).flatMap((lead): Lead[] => {
    const whose = lead.receiver && whoseBySource(lead.receiver, ownerOf(slot));
    return whose === undefined ? [lead] : ifOurs(lead, whose);
  });
  const stopped = openness(slot, leads, application) ?? stoppedBySource(slot, steps, leads);
  return { query, steps, leads: stopped && !evenIfStopped ? [] : leads, stopped };
}

function openness(slot: Slot, leads: readonly Lead[], application: boolean): HeldBack | undefined {
  if (placeOf(slot).contract !== undefined) return { kind: "set-elsewhere" };
  return !application && isOpenToOutside(slot, leads) ? { kind: "public-input" } : undefined;
}

function stoppedBySource(slot: Slot, steps: readonly Step[], leads: readonly Lead[]) {
  const open = steps.find(({ generic, index }) => {
    const isGivenOut = slot.role === "return" && RETURNED.test(generic) && (index === 0 || generic === "builtins.dict");
    return !READ_ONLY.test(generic) && !isGivenOut;
  });
  if (open) return unproven(`what gets into a \`${open.generic.split(".").at(-1)}\` is not followed`);
  const [unread] = unreadableUsers(slot);
  if (unread) return unproven(`${unread} names it, and cannot be parsed`);
  const obstacle = leads.filter(isObstacle).find(({ receiver }) => !receiver);
  if (obstacle) return stopAt(obstacle.at, obstacle.does);
  return leads.length > MOST_LEADS ? unproven(`it is named in more than ${MOST_LEADS} places`) : undefined;
}

function unreadableUsers(slot: Slot): string[] {
  const { role, name, scope, signatureOf } = slot;
  if (role === "return" || (role === "variable" && scope.parent)) return [];
  const named = signatureOf?.name === "__init__" ? ownerOf(slot) : signatureOf;
  return scope.module.index.unreadableMentioning(named?.name ?? name);
}

function expressionsOf({ leads }: Survey): Syntax[] {
  return leads.flatMap((lead) => {
    const value = isObstacle(lead) ? undefined : lead.value;
    return [...(lead.receiver ? [lead.receiver] : []), ...(value ? [value, ...assignedTo(value)] : [])];
  });
}

function conclude(surveyed: Survey, showings: ReadonlyMap<Syntax, Showing>): Arrivals {
  const { query, steps, leads, stopped } = surveyed;
  const ours = leads.flatMap((lead): Lead[] => {
    const whose = lead.receiver ? whoseByType(lead.receiver, showings.get(lead.receiver), ownerOf(query.slot)) : "ours";
    return ifOurs(lead, whose);
  });
  const read = ours.flatMap((lead) => {
    if (isObstacle(lead)) return [stopAt(lead.at, lead.does)];
    return lead.by === "call" && !lead.value ? [] : [arrivalBy(lead, query, steps, showings)];
  });
  const values = read
    .filter((one) => "way" in one)
    .sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line);
  const unanswered = expressionsOf(surveyed)
    .map((node) => showings.get(node))
    .find((one) => one?.is === "unanswered");
  const isUsed =
    query.slot.role === "parameter" ? ours.some((lead) => !isObstacle(lead) && lead.by === "call") : values.length > 0;
  const stop =
    stopped ??
    (unanswered && unproven(unanswered.why)) ??
    read.find((one) => "kind" in one) ??
    (isUsed && values.length > 0
      ? undefined
      : unproven(query.slot.role === "parameter" ? "no call of it was found" : "no value gets there"));
  return { values, stopped: stop && { ...stop, evidence: [...(stop.evidence ?? []), ...values.map(evidenceOf)] } };
}

function arrivalBy(
  way: Way,
  query: Query,
  steps: readonly Step[],
  showings: ReadonlyMap<Syntax, Showing>,
): Arrival | HeldBack {
  const { value, by } = way;
  const at = value ?? way.at;
  const showing = value ? showings.get(value) : ({ is: "typed", types: [NONE] } as const);
  const skipped = [value, ...(value ? assignedTo(value) : [])].find(
    (node) => node && showings.get(node)?.is === "skipped",
  );
  if (skipped) return stopAt(skipped, "is not checked");
  // A checker lets `Any` into a name of any type, and shows only that type afterwards.
  const hidden = (value ? assignedTo(value) : []).find((node) => {
    const shown = showings.get(node);
    return shown?.is === "typed" && shown.types.some((type) => isVague(type, scopeOf(node)));
  });
  if (hidden) return stopAt(hidden, "assigns `Any` on the way", "Any");
  const second = value && secondMeaningOf(value);
  if (second) return stopAt(second.at, second.does);
  if (showing?.is !== "typed") return stopAt(at, `${VERBS[by]} a value whose type we cannot read`);
  const type = showing.types.map(({ text }) => text).join(" | ");
  const parts = showing.types.map((shown) => membersAt(shown, by === "yield" ? steps.slice(1) : steps));
  const members = parts.flatMap((part) => part ?? []);
  const isTooVague = query.allowsAnyInside ? isVague : holdsVague;
  if (parts.includes(undefined) || members.some((member) => isTooVague(member, scopeOf(at)))) {
    return stopAt(at, `${VERBS[by]} \`${type}\``, type);
  }
  return { ...lineOf(at), type, way, members };
}

function ifOurs(lead: Lead, whose: Whose): Lead[] {
  const isRemote = isObstacle(lead) && lead.isRemote;
  if (whose === "another's" || (whose === "unknown" && isRemote)) return [];
  if (whose === "ours" || isRemote) return [{ ...lead, receiver: undefined }];
  return [{ at: lead.at, does: "may reach it through an object whose class is not known" }];
}

export function evidenceOf({ file, line, type }: Evidence): Evidence {
  return { file, line, type };
}

export function lineOf({ module, start }: Pick<Syntax, "module" | "start">): Pick<Evidence, "file" | "line"> {
  return { file: module.file, line: module.lines.numberAt(start) };
}

export function stopAt(node: Syntax, does: string, type = ""): HeldBack {
  return { ...unproven(`${cite(lineOf(node))} ${does}`), evidence: [{ ...lineOf(node), type }] };
}

export function unproven(why: string): HeldBack {
  return { kind: "unproven", why };
}
