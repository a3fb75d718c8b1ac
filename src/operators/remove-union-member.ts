import { isNone, unionMembers } from "../python/type-tree.ts";
import { remainingUnion } from "./excerpts.ts";
import { withoutMember } from "./item-lists.ts";
import type { Operator } from "./operator.ts";

/** `int | str | None` to `str | None` and `int | None`. */
export const removeUnionMember: Operator<"RemoveUnionMember"> = {
  name: "RemoveUnionMember",
  key: "remove-union-member",
  direction: "narrow",
  changesUnion: true,
  *mutate({ node, site: { scope } }) {
    const members = unionMembers(node, scope) ?? [];
    const removable = members.filter((member) => !isNone(member));
    if (removable.length < 2) return; // It would leave bare `None`.
    for (const removed of removable) yield { text: withoutMember(node, members, removed, scope), removed };
  },
  excerpt: remainingUnion,
};
