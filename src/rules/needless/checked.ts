import type { FileEdit } from "../../python/edits.ts";
import { scopeChain } from "../../python/model.ts";
import { membersOf } from "../../python/shown-type.ts";
import { isBuiltinClass } from "../../python/standard-names.ts";
import { type Syntax, scopeOf, sourceOf } from "../../python/syntax.ts";
import { errorsWith, type Inquiry, type Showing, showTypes } from "../proof/probes.ts";
import { isVague } from "../proof/types-at.ts";
import type { Heading } from "./elsewhere.ts";
import { type Ignore, isValue } from "./ignores.ts";

// A checker also passes what it skips, and what it knows only as `Any`. Neither shows that a comment is needless.

const COMPUTED = /^(identifier|attribute|call|subscript)$/;
const LITERAL = /^(string|integer|float|true|false|none)$/;
const ABOUT_A_MEMBER = /^$|attr/i;

/** Those whose code the checker does look at, and with known types, once `removals` are made. */
export async function checkedAmong(
  ignores: readonly Ignore[],
  removals: readonly FileEdit[],
  inquiry: Inquiry,
): Promise<Ignore[]> {
  const values = new Map(ignores.map((ignore) => [ignore, valuesIn(ignore.heading)]));
  const declarations = ignores.filter((ignore) => values.get(ignore)?.length === 0);
  const showings = await showTypes([...values.values()].flat(), inquiry, removals);
  const read = await withAnnotationRead(declarations, removals, inquiry);
  return ignores.filter((ignore) => {
    const nodes = values.get(ignore) ?? [];
    return nodes.length === 0
      ? read.includes(ignore)
      : nodes.every((node) => isKnown(node, showings.get(node), ignore));
  });
}

/** The names, calls and items that it reads; else its literals. A signature's defaults say nothing of its annotations. */
function valuesIn({ nodes, statement }: Heading): Syntax[] {
  if (/_definition$/.test(statement.type)) return [];
  const read = nodes.filter((node) => isValue(node) && isRead(node));
  const computed = read.filter((node) => COMPUTED.test(node.type) && !/^(self|cls|super\(\))$/.test(sourceOf(node)));
  const literals = read.filter(({ type, parent }) => LITERAL.test(type) && parent?.type !== "concatenated_string");
  return computed.length > 0 ? computed : literals.slice(0, 1);
}

function isRead(node: Syntax): boolean {
  const { field, parent } = node;
  if (/^(attribute|function|name|alias)$/.test(field ?? "")) return false;
  if (
    /^(global|nonlocal|delete)_statement$|parameter|_pattern$|^(pattern_list|as_pattern_target)$/.test(
      parent?.type ?? "",
    )
  ) {
    return parent?.type === "as_pattern" && parent.children[0] === node;
  }
  return !(field === "left" && /assignment$|^for_/.test(parent?.type ?? ""));
}

function isKnown(node: Syntax, showing: Showing | undefined, { codes }: Ignore): boolean {
  // Such as a function or a module, which checkers print in notations of their own.
  if (showing?.is === "unreadable") return true;
  if (showing?.is !== "typed") return false;
  const members = showing.types.flatMap(membersOf);
  if (members.some((member) => isVague(member, scopeOf(node)))) return false;
  // Which members a library's class has may depend on the version or the platform.
  const isOwn = (name: string) =>
    isBuiltinClass(name) ||
    /^(None|Literal|LiteralString|Module|ModuleType|Sequence|Mapping)$/.test(name) ||
    node.module.index.modulesMentioning(name).some(({ scope }) => scope.bindings.get(name)?.[0]?.kind === "class");
  return node.field !== "object" || !ABOUT_A_MEMBER.test(codes) || members.every(({ name }) => isOwn(name));
}

/** For a signature or a declaration: the checker objects to an undefined name in place of an annotation or a base. */
async function withAnnotationRead(
  ignores: readonly Ignore[],
  removals: readonly FileEdit[],
  inquiry: Inquiry,
): Promise<Ignore[]> {
  const probes = ignores.flatMap((ignore, index) => {
    const { nodes, module } = ignore.heading;
    const types = nodes.filter(({ type, parent }) => type === "type" || parent?.field === "superclasses");
    const line = module.lines.numberAt(ignore.start);
    const node = types.find(({ start }) => module.lines.numberAt(start) === line) ?? types[0];
    if (!node || isInUntypedFunction(node) || /[\r\n]/.test(sourceOf(node))) return [];
    return { ignore, edit: { file: module.file, start: node.start, end: node.end, text: `typemut_type_${index}_` } };
  });
  const distinct = probes.filter(
    ({ edit }, at) => probes.findIndex((one) => one.edit.file === edit.file && one.edit.start === edit.start) === at,
  );
  if (distinct.length === 0) return [];
  const answer = await errorsWith([...distinct.map(({ edit }) => edit), ...removals], inquiry);
  const said = answer.is === "answered" ? answer.errors.map(({ message }) => message).join() : "";
  return distinct.filter(({ edit }) => said.includes(edit.text)).map(({ ignore }) => ignore);
}

/** A checker may look up its names, and yet check no types there. */
function isInUntypedFunction(node: Syntax): boolean {
  return scopeChain(scopeOf(node)).some(
    ({ owner }) =>
      owner?.kind === "function" && !owner.returns && !owner.parameters.some(({ annotation }) => annotation),
  );
}
