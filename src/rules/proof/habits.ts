import type { Mutation } from "../../operators/mutation.ts";
import { placeOf } from "../../planning/place.ts";
import { lineageOf } from "../../python/classes.ts";
import { childOf, nodeOf, sourceOf } from "../../python/syntax.ts";
import { alternativesOf } from "../../python/type-tree.ts";
import type { HeldBack } from "../../results/model.ts";
import { quote } from "../wording.ts";

/** Forms of one thing, which a parameter accepts together by habit, whatever its callers pass today. */
const CONVENTIONS = [
  ["builtins.str", "os.PathLike"],
  ["builtins.bytes", "builtins.bytearray"],
  ["builtins.int", "builtins.float"],
];

/** Why a maintainer would keep this member even if it never occurs. */
export function habitBehind(mutation: Mutation): HeldBack | undefined {
  const why = isConventional(mutation)
    ? "it is usual to accept both forms"
    : (documentedParameter(mutation) ?? repeatedField(mutation));
  return why === undefined ? undefined : { kind: "taste", why };
}

function isConventional({ operator, removed, position: { node, site } }: Mutation): boolean {
  if (site.role !== "parameter" || operator !== "RemoveUnionMember" || !removed) return false;
  const names = alternativesOf(node, site.scope);
  const dropped = alternativesOf(removed, site.scope);
  // A public function takes a path or a version as an object or as text, for the sake of callers to come.
  const objects = placeOf(site).public ? names.filter((name) => !/^(builtins|typing)\.|^None$/.test(name)) : [];
  return [...CONVENTIONS, ...objects.map((name) => ["builtins.str", name])].some(
    (pair) => pair.every((name) => names.includes(name)) && dropped.some((name) => pair.includes(name)),
  );
}

/** Its author has written it up for callers to come. */
function documentedParameter({ position: { site } }: Mutation): string | undefined {
  const { role, name, signatureOf } = site;
  if (role !== "parameter" || !signatureOf || !placeOf(site).public) return undefined;
  const opening = childOf(nodeOf(signatureOf), "body")?.children[0]?.children[0];
  const entry = new RegExp(`^\\s*(:param .*)?\\b${name}( \\(.*\\))? ?:`, "m");
  return opening?.type === "string" && entry.test(sourceOf(opening)) ? "its docstring describes it" : undefined;
}

function repeatedField({ position: { site } }: Mutation): string | undefined {
  const bases = site.fieldOf ? lineageOf(site.fieldOf).slice(1) : [];
  const base = bases.find(({ body }) =>
    body.bindings.get(site.name)?.some((one) => one.kind === "variable" && one.annotation),
  );
  return base && `it follows the declaration in ${quote(base.name)}`;
}
