import { textOf } from "../python/model.ts";
import { spellStandard } from "../python/spelling.ts";
import type { Replacement, Target } from "./operator.ts";

/** The target under another name of `typing`, with all its type arguments or with only the first. */
export function renameGeneric(target: Target, name: string, keep: "all" | "first"): Replacement {
  const { node, site } = target;
  const head = node.kind === "subscript" ? node.base : node;
  const spelling = spellStandard(name, target, head.kind === "name" ? head.parts : []);
  const [first, ...others] = node.kind === "subscript" ? node.items : [];
  const dropsOthers = first && others.length > 0 && keep === "first";
  const brackets = dropsOthers
    ? `[${textOf(first, site.scope)}]`
    : textOf({ start: head.end, end: node.end }, site.scope);
  const canonical = `typing.${name}`;
  return { ...spelling, text: spelling.text + brackets, brings: { names: [canonical], canonical } };
}
