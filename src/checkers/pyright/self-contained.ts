import { codeChildren, type Node } from "../../python/parser.ts";

/** Binding an outer name, marking the method as abstract, or a comment that configures the whole file. */
const REACHES_OUT = /\b(global|nonlocal|NotImplementedError)\b|#\s*pyright:(?!\s*ignore)/;
const TARGET_LISTS = ["pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern", "as_pattern_target"];
const WRAPPERS = ["tuple", "list", "list_splat", "parenthesized_expression", "expression_list"];
const BINDERS = ["assignment", "augmented_assignment", "for_statement", "for_in_clause"];

/** Whether nothing in a function's body can change a type outside it, so that any other body would do as well. */
export function isSelfContained(definition: Node): boolean {
  const body = definition.childForFieldName("body");
  // Without a declared return type, callers see what the body returns.
  if (!body || !definition.childForFieldName("return_type")) return false;
  // An `async def` returns a coroutine unless it yields.
  if (definition.firstChild?.type === "async" && /\byield\b/.test(body.text)) return false;
  // A class in it can inherit what it does not name.
  if (body.descendantsOfType("class_definition").length > 0) return false;
  return !REACHES_OUT.test(body.text) && attributesBoundIn(definition).length === 0;
}

/** A body of only `...`, `pass` and a docstring, which makes a protocol's method abstract. */
export function isPlaceholder(statements: readonly Node[]): boolean {
  return statements.every((statement) => {
    const type = statement.type === "expression_statement" ? statement.firstChild?.type : statement.type;
    return ["pass_statement", "ellipsis", "string", "concatenated_string"].includes(type ?? "");
  });
}

function classAround({ parent }: Node): Node | undefined {
  if (!parent) return undefined;
  return parent.type === "class_definition" ? parent : classAround(parent);
}

export function nameOf(definition: Node | undefined): string {
  return definition?.childForFieldName("name")?.text ?? "";
}

/** `self.x = ...` adds to what the class declares, under whatever name the first parameter has. */
export function attributesBoundIn(method: Node): Node[] {
  const owner = classAround(method);
  if (!owner) return [];
  const [firstParameter] = codeChildren(method.childForFieldName("parameters"));
  const names = [nameOf(owner), firstParameter?.text.split(/[\s:=]/, 1)[0]];
  return method
    .descendantsOfType("attribute")
    .filter((attribute) => names.includes(attribute.childForFieldName("object")?.text ?? "") && isTarget(attribute));
}

export function isTarget(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (WRAPPERS.includes(parent.type)) return isTarget(parent);
  if (BINDERS.includes(parent.type)) return parent.childForFieldName("left")?.id === node.id;
  return TARGET_LISTS.includes(parent.type) || parent.type === "delete_statement";
}
