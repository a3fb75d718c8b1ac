import { textOf } from "../python/model.ts";
import { typeName } from "../python/names.ts";
import { rootWith } from "./excerpts.ts";
import { withoutItem } from "./item-lists.ts";
import type { Operator } from "./operator.ts";

/** `Literal["r", "w"]` to `Literal["w"]` and `Literal["r"]`. */
export const removeLiteralMember: Operator<"RemoveLiteralMember"> = {
  name: "RemoveLiteralMember",
  key: "remove-literal-member",
  direction: "narrow",
  *mutate({ node, site: { scope } }) {
    if (node.kind !== "subscript" || node.items.length < 2 || typeName(node, scope) !== "typing.Literal") return;
    for (const removed of node.items) yield { text: withoutItem(node, node.items, removed, scope), removed };
  },
  excerpt(target, { removed }) {
    const { node, site } = target;
    const between = (start: number, end: number) => textOf({ start, end }, site.scope);
    const items = node.kind === "subscript" ? node.items : [];
    const others = items.filter((item) => item !== removed).map((item) => textOf(item, site.scope));
    const closing = between(items.at(-1)?.end ?? node.end, node.end).replace(/^\s*,/, "");
    return rootWith(target, between(node.start, items[0]?.start ?? node.start) + others.join(", ") + closing);
  },
};
