import { groupBy } from "../../groups.ts";
import { memo } from "../../memo.ts";
import type { Base } from "../../project/base.ts";
import type { Span } from "../../python/expression.ts";
import { classesIn } from "../../python/mentions.ts";
import { classAround, type Module, type Scope, type Site, textOf, type Variable } from "../../python/model.ts";
import { typeName } from "../../python/names.ts";
import { UnreadableSource } from "../../python/parser.ts";
import { childOf, nodeOf, nodesOf } from "../../python/syntax.ts";
import { coreOf, isQualifier } from "../../python/type-tree.ts";
import type { Slot } from "../../python/ways-in/way.ts";
import { isVaguer } from "./vagueness.ts";

type Declared = Slot & Pick<Site, "typingOnly">;

/** An annotation that says less than at the base, or is gone. */
export interface Weakening {
  readonly slot: Declared;
  readonly earlier: Site;
  /** The annotation; where there is none, the empty place for it. */
  readonly span: Span;
  /** Stays while lines move. */
  readonly identity: readonly (string | number)[];
}

/** A definition is found by its name: in the file's earlier text, else in the one changed file that has lost it. */
export function weakeningsIn(module: Module, base: Base): Weakening[] {
  if (!base.has(module.file)) return [];
  return [...slotsByName(module)].flatMap(([key, slots]) => {
    const earlier = slotsByName(base.before(module.file) ?? module).get(key) ?? movedFrom(base).get(key) ?? [];
    // Overloads and the halves of a property share a name, and are told apart by their order.
    if (earlier.length !== slots.length) return [];
    return slots.flatMap((slot, index) => {
      const before = earlier[index];
      const span = before?.annotation && isWeakened(slot, before as Site) ? placeFor(slot) : undefined;
      return span ? [{ slot, earlier: before as Site, span, identity: [key, index] }] : [];
    });
  });
}

function isWeakened({ annotation, scope, role, name, signatureOf }: Slot, earlier: Site): boolean {
  if (annotation) {
    const around = (site: Pick<Site, "annotation" | "scope">) =>
      textOf(site.annotation, site.scope).replace(textOf(coreOf(site.annotation, site.scope), site.scope), "");
    // Putting the earlier one back must not undo a new `Final` or new metadata.
    if (isQualifier(annotation, scope) && around({ annotation, scope }) !== around(earlier)) return false;
    if (textOf(annotation, scope) === textOf(earlier.annotation, earlier.scope)) return false;
    return isVaguer({ type: annotation, scope }, { type: earlier.annotation, scope: earlier.scope });
  }
  const isInferred =
    signatureOf !== undefined &&
    (role === "return"
      ? name === "__init__" && signatureOf.parameters.some((one) => one.annotation)
      : classAround(signatureOf) !== undefined && /^(self|cls)$/.test(name));
  const saidNothing = /^(typing\.(Any|TypeAlias|Final))$/.test(typeName(earlier.annotation, earlier.scope));
  const stub = scope.module.index.read(`${scope.module.file}i`);
  return !isInferred && !(saidNothing && earlier.annotation.kind === "name") && stub instanceof UnreadableSource;
}

function placeFor(slot: Slot): Span | undefined {
  const { annotation, role, name, scope, signatureOf } = slot;
  if (annotation) return annotation;
  const at = (offset: number | undefined) => (offset === undefined ? undefined : { start: offset, end: offset });
  if (signatureOf && role === "return") return at(childOf(nodeOf(signatureOf), "parameters")?.end);
  const { statement } = declarations.get(slot) as Variable;
  const target = new RegExp(`^(?:\\*{0,2}|\\p{ID_Continue}+\\.)${name}(?=\\s*(=|$))`, "u").exec(
    textOf(statement, scope),
  );
  const node = nodesOf(scope.module).find(({ type, start }) => type === "assignment" && start === statement.start);
  // `a = b = 0` can take no annotation.
  return at(target && childOf(node, "right")?.type !== "assignment" ? statement.start + target[0].length : undefined);
}

const declarations = new WeakMap<Slot, Variable>();

/** Every parameter, return, field and variable, with an annotation or not. */
const slotsByName = memo((module: Module) => {
  const declared = (variable: Variable, place: Pick<Slot, "role" | "signatureOf" | "fieldOf">): Declared => {
    const { name, annotation, value, readIn } = variable;
    const slot = { ...place, name, annotation, value, scope: readIn, typingOnly: variable.typingOnly };
    declarations.set(slot, variable);
    return slot;
  };
  // Of a name's assignments, the one with an annotation declares it, else the first.
  const declaring = (all: readonly Variable[]) => {
    const annotated = all.filter(({ annotation }) => annotation);
    return annotated.length > 0 ? annotated : all.slice(0, 1);
  };
  const variablesIn = ({ bindings, owner }: Scope) =>
    [...bindings.values()]
      .map((all) => all.filter((one) => one.kind === "variable"))
      .filter(([first]) => first && !(owner?.kind === "function" && owner.parameters.includes(first)));
  const slots = [
    ...module.functions.flatMap((signatureOf): Declared[] => {
      const { name, returns, scope, typingOnly, parameters } = signatureOf;
      return [
        ...parameters.map((parameter) => declared(parameter, { role: "parameter", signatureOf })),
        { role: "return", name, annotation: returns, scope, signatureOf, typingOnly },
      ];
    }),
    ...[module.scope, ...module.functions.map(({ body }) => body)]
      .flatMap(variablesIn)
      .flatMap(declaring)
      .map((variable) => declared(variable, { role: "variable" })),
    ...classesIn(module.scope).flatMap((fieldOf) => {
      const all = [...variablesIn(fieldOf.body), ...fieldOf.attributes.values()].flat();
      return [...groupBy(all, ({ name }) => name).values()]
        .flatMap(declaring)
        .map((variable) => declared(variable, { role: "field", fieldOf }));
    }),
  ];
  return groupBy(slots, ({ role, name, scope, signatureOf, fieldOf }) =>
    [(signatureOf ?? fieldOf ?? scope.owner)?.path ?? "", role, name].join(" "),
  );
});

/** What exactly one file has lost. Git takes a small file that was renamed and edited for a deleted and a new one. */
const movedFrom = memo((base: Base) => {
  const lost = base.files.flatMap((file) => {
    const [before, after] = [base.before(file), base.after(file)];
    return before ? [...slotsByName(before)].filter(([key]) => !after || !slotsByName(after).has(key)) : [];
  });
  return new Map([...groupBy(lost, ([key]) => key).values()].flatMap((same) => (same.length === 1 ? same : [])));
});
