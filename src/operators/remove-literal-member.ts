import { typeName } from "../python/names.ts";
import { withoutItem } from "./item-lists.ts";
import type { Operator } from "./operator.ts";

/** `Literal["r", "w"]` to `Literal["w"]` and `Literal["r"]`. */
export const removeLiteralMember: Operator = {
  name: "RemoveLiteralMember",
  direction: "narrow",
  *mutate({ node, site: { scope } }) {
    if (node.kind !== "subscript" || node.items.length < 2 || typeName(node, scope) !== "typing.Literal") return;
    for (const removed of node.items) yield { text: withoutItem(node, node.items, removed, scope), removed };
  },
};
