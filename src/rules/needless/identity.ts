import { type Syntax, scopeOf } from "../../python/syntax.ts";

/** Tells a claim from the others of its rule in a file: by its function or class, its code, and which of the like it is. */
export function identityAmong<T>(
  candidate: T,
  all: readonly T[],
  describe: (one: T) => { readonly node: Syntax; readonly code: string },
): (string | number)[] {
  const keyOf = (one: T) => {
    const { node, code } = describe(one);
    return [scopeOf(node).owner?.path ?? "", code.replace(/\s+/g, "")];
  };
  const key = keyOf(candidate);
  return [...key, all.filter((one) => keyOf(one).join() === key.join()).indexOf(candidate)];
}
