import { memo } from "../../memo.ts";
import type { Base } from "../../project/base.ts";
import { classesIn } from "../../python/mentions.ts";
import { type Module, textOf } from "../../python/model.ts";
import { isTypingModule } from "../../python/standard-names.ts";
import { ancestryOf, nodesOf, ownNodesOf, type Syntax, scopeOf, sourceOf } from "../../python/syntax.ts";

/**
 * Tells whether the change may have brought the value at a node, or altered its type: the function or statement around
 * it is new or edited, annotations aside, or it names something whose definition is. `restored` are names to overlook.
 */
export function broughtBy(base: Base, restored: ReadonlySet<string>): (node: Syntax) => boolean {
  const { units, altered } = surveyOf(base);
  return (node) => {
    const unit = unitAround(node);
    if (base.has(node.module.file) && !units.has(codeOf(unit))) return true;
    const { owner } = scopeOf(node);
    const before = base.before(node.module.file);
    const parameters = owner?.kind === "function" && before ? owner.parameters : [];
    const earlier = before?.functions.filter(({ path }) => path === owner?.path).flatMap((one) => one.parameters);
    const retyped = parameters.filter(
      (now) => !earlier?.some((one) => textOf(one.statement, one.scope) === textOf(now.statement, now.scope)),
    );
    return ownNodesOf(unit)
      .filter(({ type }) => type === "identifier")
      .map(sourceOf)
      .some((name) => !restored.has(name) && (altered.has(name) || retyped.some((one) => one.name === name)));
  };
}

const surveyOf = memo((base: Base) => {
  const earlier = base.files.flatMap((file) => base.before(file) ?? []);
  const units = new Set(earlier.flatMap((module) => nodesOf(module).filter(isUnit).map(codeOf)));
  const known = new Set(earlier.flatMap(definitionsIn).map(({ text }) => text));
  const definitions = base.files.flatMap((file) => base.after(file) ?? []).flatMap(definitionsIn);
  return { units, altered: new Set(definitions.flatMap(({ name, text }) => (known.has(text) ? [] : name))) };
});

/** What other code can name: functions, fields, and a module's variables and imports. */
function definitionsIn(module: Module): { name: string; text: string }[] {
  const classes = classesIn(module.scope);
  const tables = [module.scope.bindings, ...classes.flatMap(({ body, attributes }) => [body.bindings, attributes])];
  return tables
    .flatMap((table) => [...table.values()].flat())
    .filter((one) => one.kind !== "class" && !(one.kind === "import" && isTypingModule(one.target)))
    .map((one) => ({
      name: one.name,
      text: one.kind === "import" ? one.target : textOf(one.statement, one.scope).replace(/\s+/g, ""),
    }));
}

/** A function's body or a parameter, or a statement of a module or class. */
function isUnit({ type, field, parent }: Syntax): boolean {
  if (parent?.type === "function_definition") return field === "body";
  const isOfClass = parent?.type === "block" && parent.parent?.type === "class_definition";
  return parent?.type === "parameters" || ((parent?.type === "module" || isOfClass) && !/_definition$/.test(type));
}

function unitAround(node: Syntax): Syntax {
  return ancestryOf(node).find(isUnit) ?? node;
}

/** Its function or class, and its words, without annotations, comments or layout. */
const codeOf = memo((unit: Syntax): string => {
  const words = (node: Syntax): string[] => {
    if (node.type === "type") return [];
    return node.children.length > 0 ? node.children.flatMap(words) : [sourceOf(node)];
  };
  return [scopeOf(unit).owner?.path, ...words(unit)].join(" ");
});
