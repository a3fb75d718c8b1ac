import { typeName } from "../python/names.ts";
import type { Operator } from "./operator.ts";
import { renameGeneric } from "./rename-generic.ts";

const WIDER = new Map([
  ["typing.Generator", "Iterator"],
  ["typing.Iterator", "Iterable"],
  ["typing.AsyncGenerator", "AsyncIterator"],
  ["typing.AsyncIterator", "AsyncIterable"],
]);

/** `Generator[Y, S, R]` to `Iterator[Y]`, and `Iterator[Y]` to `Iterable[Y]`. */
export const swapIteratorGenerator: Operator = {
  name: "SwapIteratorGenerator",
  direction: "widen",
  *mutate(target) {
    const wider = WIDER.get(typeName(target.node, target.site.scope));
    if (wider) yield renameGeneric(target, wider, "first");
  },
};
