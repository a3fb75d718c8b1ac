import { typeName } from "../python/names.ts";
import { genericName } from "./excerpts.ts";
import type { Operator, Target } from "./operator.ts";
import { renameGeneric } from "./rename-generic.ts";

const WIDER = new Map([
  ["builtins.list", "Sequence"],
  ["builtins.tuple", "Sequence"],
  ["builtins.set", "AbstractSet"],
  ["builtins.frozenset", "AbstractSet"],
  ["builtins.dict", "Mapping"],
  ["typing.Sequence", "Collection"],
  ["typing.AbstractSet", "Collection"],
  ["typing.Mapping", "Collection"],
  ["typing.Collection", "Iterable"],
]);

/** `list[int]` to `Sequence[int]`: one step up the abstract containers. */
export const widenContainerType: Operator<"WidenContainerType"> = {
  name: "WidenContainerType",
  key: "widen-container-type",
  direction: "widen",
  *mutate(target) {
    const name = typeName(target.node, target.site.scope);
    const wider = WIDER.get(name);
    if (!wider || (name === "builtins.tuple" && mustStayTuple(target))) return;
    yield renameGeneric(target, wider, wider === "Mapping" ? "all" : "first");
  },
  excerpt: (target, replacement) => ({
    span: target.node,
    mutated: replacement.text.replace(/^[^[\s]+/, (written) => genericName(target, replacement, written)),
  }),
};

/** It has a fixed shape, or it is unpacked, as only a tuple can be. */
function mustStayTuple({ node, parent, site }: Target): boolean {
  if (parent && (parent.node.kind === "star" || typeName(parent.node, site.scope) === "typing.Unpack")) return true;
  return node.kind === "subscript" && !(node.items.length === 2 && node.items[1]?.kind === "ellipsis");
}
