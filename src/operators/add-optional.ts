import { memo } from "../memo.ts";
import { type Module, textOf } from "../python/model.ts";
import { typeName } from "../python/names.ts";
import { isEvaluated, spellStandard } from "../python/spelling.ts";
import { aliasTarget, alternativesOf, isNone, isQualifier, typePositions } from "../python/type-tree.ts";
import { isQuotedInPluginRoot, rootWith } from "./excerpts.ts";
import type { Operator, Replacement, Target } from "./operator.ts";

/** `None` is there already, or a union with these is no type. */
const NEVER_OPTIONAL = new Set([
  "None",
  "dataclasses.KW_ONLY",
  ...["TypeAlias", "NoReturn", "Never", "TypeGuard", "TypeIs"].map((name) => `typing.${name}`),
]);

/** `int` to `int | None`, or to `Optional[int]` in a file that writes it so. */
export const addOptional: Operator<"AddOptional"> = {
  name: "AddOptional",
  key: "add-optional",
  direction: "widen",
  changesUnion: true,
  *mutate(target) {
    const { node, site, isWhole } = target;
    // Callers still fit a wider parameter, so that mutant would tell little.
    if (!isWhole || site.role === "parameter") return;
    if (!["name", "subscript", "pipe"].includes(node.kind) || isQualifier(node, site.scope)) return;
    if (!alternativesOf(node, site.scope).some((name) => NEVER_OPTIONAL.has(name))) yield withNone(target);
  },
  excerpt(target) {
    const { node, root, site } = target;
    if (isQuotedInPluginRoot(target)) return rootWith(target, `${textOf(node, site.scope)} | None`);
    return { span: root, mutated: `${textOf(root, site.scope)} | None` };
  },
};

function withNone(target: Target): Replacement {
  const { node, site } = target;
  const text = textOf(node, site.scope);
  const last =
    node.kind === "subscript" && typeName(node, site.scope) === "typing.Union" ? node.items.at(-1) : undefined;
  const wantsOptional = node.kind !== "pipe" && (writesOptional(site.scope.module) || pipeWouldFail(target));
  if (wantsOptional) {
    const optional = spellStandard("Optional", target);
    return { ...optional, text: `${optional.text}[${text}]` };
  }
  if (last) return { text: `${text.slice(0, last.end - node.start)}, None${text.slice(last.end - node.start)}` };
  return { text: `${text} | None` };
}

function pipeWouldFail(target: Target): boolean {
  if (!isEvaluated(target)) return false;
  const isStringAtRunTime = aliasTarget(target.node, target.site.scope)?.type.kind === "string";
  return isStringAtRunTime || (target.predatesPipes && stylesOf(target.site.scope.module).pipes === 0);
}

/** By the majority; a file that has neither shows its style by importing `Optional`. */
export function writesOptional(module: Module): boolean {
  const { optionals, pipes, importsOptional } = stylesOf(module);
  return optionals + pipes === 0 ? importsOptional : optionals >= pipes;
}

const stylesOf = memo(({ sites, imports }: Module) => {
  const styles = {
    optionals: 0,
    pipes: 0,
    importsOptional: imports.some(({ target }) => target === "typing.Optional"),
  };
  for (const { annotation, scope } of sites) {
    for (const { node } of typePositions(annotation, scope)) {
      if (node.kind === "pipe" && node.items.some(isNone)) styles.pipes += 1;
      if (node.kind === "subscript" && typeName(node, scope) === "typing.Optional") styles.optionals += 1;
    }
  }
  return styles;
});
