import { textOf } from "../python/model.ts";
import { typeName } from "../python/names.ts";
import { genericName } from "./excerpts.ts";
import type { Operator } from "./operator.ts";
import { renameGeneric } from "./rename-generic.ts";

const WIDER = new Map([
  ["typing.Generator", "Iterator"],
  ["typing.Iterator", "Iterable"],
  ["typing.AsyncGenerator", "AsyncIterator"],
  ["typing.AsyncIterator", "AsyncIterable"],
]);

/** `Generator[Y, S, R]` to `Iterator[Y]`, and `Iterator[Y]` to `Iterable[Y]`. */
export const swapIteratorGenerator: Operator<"SwapIteratorGenerator"> = {
  name: "SwapIteratorGenerator",
  key: "swap-iterator-generator",
  direction: "widen",
  *mutate(target) {
    const wider = WIDER.get(typeName(target.node, target.site.scope));
    if (wider) yield renameGeneric(target, wider, "first");
  },
  excerpt(target, replacement) {
    const { node, site } = target;
    const name = genericName(target, replacement, replacement.text.replace(/\s*\[.*/s, ""));
    const [first] = node.kind === "subscript" ? node.items : [];
    return { span: node, mutated: first ? `${name}[${textOf(first, site.scope)}]` : name };
  },
};
