import { memo } from "../../memo.ts";
import { writesOptional } from "../../operators/add-optional.ts";
import { oldestPython } from "../../project/python-version.ts";
import type { Module, Site } from "../../python/model.ts";
import { resolve } from "../../python/names.ts";
import { isEvaluated, type Slot } from "../../python/spelling.ts";
import { typePositions } from "../../python/type-tree.ts";

const SUBSCRIPTS_CLASSES = 9;
const HAS_PIPES = 10;

/** How types may be written at a place, and how its file likes them written. */
export interface Dialect {
  /** The `8` of Python 3.8. A project that does not say is taken to need no older one than has `X | Y`. */
  readonly oldest: number;
  /** `list[int]` and `collections.abc.Sequence[int]`. */
  readonly allowsPlainGenerics: boolean;
  readonly allowsPipes: boolean;
  readonly prefersPipes: boolean;
  /** `List[int]` over `list[int]`. */
  readonly prefersAliases: boolean;
}

export function dialectAt(slot: Slot, root: string): Dialect {
  const { module } = slot.scope;
  const oldest = oldestPython(root, module.file) ?? HAS_PIPES;
  // Newer forms do no harm where Python skips them, unless a decorator or a base class reads the annotations.
  const hasNoReader = slot.signatureOf
    ? slot.signatureOf.decorators.length === 0
    : slot.scope.owner?.kind === "function";
  const isUnread = hasNoReader && !isEvaluated({ site: slot, quoted: false });
  const own = module.sites.filter(({ annotation }) => annotation.start === slot.annotation.start);
  const { pipes, plain } = isUnread ? formsInFile(module) : formsIn(own);
  const minor = Math.max(oldest, pipes > 0 ? HAS_PIPES : 0, plain > 0 ? SUBSCRIPTS_CLASSES : 0);
  const inFile = formsInFile(module);
  return {
    oldest,
    allowsPlainGenerics: minor >= SUBSCRIPTS_CLASSES,
    allowsPipes: minor >= HAS_PIPES,
    prefersPipes: minor >= HAS_PIPES && !writesOptional(module),
    prefersAliases: minor < SUBSCRIPTS_CLASSES || inFile.aliases > inFile.plain,
  };
}

const formsInFile = memo(({ sites }: Module) => formsIn(sites));

function formsIn(sites: readonly Site[]) {
  const forms = { pipes: 0, plain: 0, aliases: 0 };
  for (const { annotation, scope } of sites) {
    for (const { node, quoted } of typePositions(annotation, scope)) {
      const { canonical = "", importedAs = "" } = (node.kind === "subscript" && resolve(node.base, scope)) || {};
      const isBuiltin = canonical.startsWith("builtins.");
      if (isBuiltin && importedAs.startsWith("typing")) forms.aliases += 1;
      else if (!quoted && (isBuiltin || importedAs.startsWith("collections.abc."))) forms.plain += 1;
      else if (!quoted && node.kind === "pipe") forms.pipes += 1;
    }
  }
  return forms;
}
