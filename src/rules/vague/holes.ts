import { applyEdits } from "../../python/edits.ts";
import type { Expression } from "../../python/expression.ts";
import { type Site, textOf } from "../../python/model.ts";
import { typeName } from "../../python/names.ts";
import { membersOf, type ShownType, typesIn } from "../../python/shown-type.ts";
import { scopeOf } from "../../python/syntax.ts";
import { alternativesOf, type TypePosition, typePositions, unionMembers } from "../../python/type-tree.ts";
import type { Arrival } from "../proof/arrivals.ts";
import { holdsVague, membersAt, stepsTo } from "../proof/types-at.ts";
import { isEmptyDisplay, plainMembers, qualifiedText, unionOf } from "./plain-types.ts";
import { isAny, missingArguments } from "./vagueness.ts";

const MOST_MEMBERS = 3;
/** Past this, `Any` is easier to read. */
const LONGEST_TYPE = 60;

/** Where an annotation says `Any`, or leaves out a container's arguments. A bare `type` is meant as any class. */
export function holesIn({ annotation, scope }: Site): TypePosition[] {
  return typePositions(annotation, scope).filter(
    ({ node }) =>
      isAny(node, scope) || (missingArguments(node, scope) > 0 && typeName(node, scope) !== "builtins.type"),
  );
}

/** The place of a generic's argument, as if it were written where it is not. */
export function argumentOf(generic: TypePosition, index: number, count = 1): TypePosition {
  const { node } = generic;
  if (node.kind === "subscript") return { ...generic, node: node.items[index] as Expression, parent: generic };
  const items = Array.from({ length: count }, () => ({ ...node }));
  const parent = { ...generic, node: { ...node, kind: "subscript", base: node, items } as const };
  return { ...generic, node: items[index] as Expression, parent };
}

/** The annotation with each hole filled by what arrives there, and the types that went in. Unset if one stays open. */
export function filled(site: Site, values: readonly Arrival[]): { text: string; types: ShownType[] } | undefined {
  const { annotation, scope } = site;
  const fillings = holesIn(site).map((hole) => {
    const types = fillingOf(hole, site, values);
    const inner = types?.map((type) => qualifiedText(type, scope.module)).join(", ");
    const head = textOf(hole.node, scope);
    const isWhole = isAny(hole.node, scope) || (isBareTuple(hole, site) && inner?.startsWith("tuple["));
    const [start, end] = [hole.node.start - annotation.start, hole.node.end - annotation.start];
    return types && { start, end, text: isWhole ? `${inner}` : `${head}[${inner}]`, types };
  });
  if (!fillings.every((one) => one !== undefined)) return undefined;
  const types = fillings.flatMap((one) => one.types);
  if (types.some(({ text }) => text.length > LONGEST_TYPE)) return undefined;
  const text = applyEdits(textOf(annotation, scope), fillings);
  return { text, types };
}

function fillingOf(hole: TypePosition, site: Site, values: readonly Arrival[]): ShownType[] | undefined {
  const count = missingArguments(hole.node, site.scope);
  // A bare `tuple` may have any length, so the values give its whole shape.
  const isWhole = count === 0 || isBareTuple(hole, site);
  const positions = isWhole ? [hole] : Array.from({ length: count }, (_, index) => argumentOf(hole, index, count));
  const types = positions.map((position) => typeAt(position, site, values));
  if (isBareTuple(hole, site) && types[0]?.name !== "tuple") return undefined;
  return types.every((type) => type !== undefined) ? types : undefined;
}

function isBareTuple({ node }: TypePosition, { scope }: Site): boolean {
  return alternativesOf(node, scope)[0] === "builtins.tuple";
}

function typeAt(position: TypePosition, { scope }: Site, values: readonly Arrival[]): ShownType | undefined {
  const steps = stepsTo(position, scope);
  const parts = values
    .filter(({ way }) => !isEmptyDisplay(way.value))
    .flatMap(({ members, way }) =>
      members.map((member) => {
        const found = membersAt(member, way.by === "yield" ? steps.slice(1) : steps);
        return found?.some((type) => holdsVague(type, scopeOf(way.at))) ? undefined : found;
      }),
    );
  if (!parts.every((part) => part !== undefined)) return undefined;
  const union = position.parent?.node;
  const beside = union && unionMembers(union, scope) ? alternativesOf(union, scope) : [];
  const others = beside.map((name) => name.split(".").at(-1));
  const isOwnMember = ({ name }: ShownType) => !isAny(position.node, scope) && name === "tuple";
  const members = plainMembers(parts.flat()).filter((type) => isOwnMember(type) || !others.includes(type.name));
  const count = members.length + Math.max(beside.length - 1, 0);
  // `None` alone is a value that is yet to come.
  if (count > MOST_MEMBERS || members.every(({ name }) => name === "None")) return undefined;
  const type = unionOf(members);
  const isInDict = /dict|Mapping/.test(steps.at(-1)?.generic ?? "");
  const isRecord =
    (isInDict && isMixed(type)) || typesIn(type).some(({ name, items }) => name === "dict" && items.some(isMixed));
  const isTooWide = typesIn(type).some(({ name, items }) => name === "|" && items.length > MOST_MEMBERS);
  // Two kinds of list, as in `list[int] | list[str]`, are one list of something wider.
  return isRecord || isTooWide || new Set(members.map(({ name }) => name)).size < members.length ? undefined : type;
}

/** What some checkers make of unlike containers, such as a `str` beside a `list`. */
const COMMON_PROTOCOL = /^(Collection|Sequence|Iterable|Reversible|Container|Sized)$/;

/** A dict with such values is a record, whose readers a union or a common protocol would only burden. */
function isMixed(type: ShownType): boolean {
  const members = membersOf(type).filter(({ name }) => name !== "None");
  return members.length > 1 || members.some(({ name }) => COMMON_PROTOCOL.test(name));
}
