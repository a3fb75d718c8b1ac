import { typeName } from "../python/names.ts";
import { isNone, unionMembers } from "../python/type-tree.ts";
import { remainingUnion } from "./excerpts.ts";
import { standalone, withoutMember } from "./item-lists.ts";
import type { Operator } from "./operator.ts";

/** `int | None` and `Optional[int]` to `int`. */
export const removeOptional: Operator<"RemoveOptional"> = {
  name: "RemoveOptional",
  key: "remove-optional",
  direction: "narrow",
  changesUnion: true,
  *mutate({ node, site: { scope } }) {
    const members = unionMembers(node, scope) ?? [];
    const other = members.find((member) => !isNone(member));
    if (!other) return;
    const removed = members.find(isNone);
    if (typeName(node, scope) === "typing.Optional") yield { text: standalone(other, scope) };
    else if (removed) yield { text: withoutMember(node, members, removed, scope), removed };
  },
  excerpt: remainingUnion,
};
