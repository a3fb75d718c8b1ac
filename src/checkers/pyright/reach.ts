import { ANYTHING, type Carrier } from "./carrier.ts";
import { isDeclared } from "./lineage.ts";
import { isLocal, nameIn } from "./mentions.ts";
import type { Outline, Spellers } from "./outline.ts";

/** The mentions whose types a change can alter, and the classes that those are members of. */
export interface Reach {
  readonly mentions: ReadonlySet<string>;
  readonly owners: ReadonlySet<string>;
}

/** Python calls these without their names being written. Those that only `copy` and `pickle` call are plain to pyright. */
const SPECIAL_NAME = /^(?!__(copy|deepcopy|reduce|reduce_ex|getstate|setstate)__$)_.*_$/;

/** Follows the edited carriers of a module to their end. Unset where code with none of the mentions could notice. */
export function reachOf(edited: readonly Carrier[], module: Outline, spellers: Spellers): Reach | undefined {
  const reached = new Map(edited.map((carrier) => [carrier, module]));
  const mentions = new Set<string>();
  for (const [{ to: all, owner = "", isAssignment }, home] of reached) {
    const to = isAssignment ? all.filter((member) => !isDeclared(member, owner, home, spellers)) : all;
    if (to.some((mention) => mention === ANYTHING || SPECIAL_NAME.test(nameIn(mention)))) return undefined;
    for (const mention of to) {
      mentions.add(mention);
      for (const outline of spellers(mention)) {
        if (isLocal(mention) && outline !== home && !outline.mayImport(nameIn(mention))) continue;
        for (const carrier of outline.carriers) if (carrier.from.includes(mention)) reached.set(carrier, outline);
      }
    }
  }
  return { mentions, owners: new Set([...reached.keys()].flatMap(({ owner }) => owner || [])) };
}
