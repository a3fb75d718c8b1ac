import { contains, type Expression, headOf, type Span } from "./expression.ts";
import { MAX_NESTING } from "./limits.ts";
import { countBefore, Lines } from "./lines.ts";
import {
  type Binding,
  type ClassDefinition,
  classAround,
  type FunctionDefinition,
  type Module,
  type ModuleIndex,
  type Scope,
  type Site,
  type Variable,
} from "./model.ts";
import { codeChildren, type Node, spanOf, withParsedFile } from "./parser.ts";
import { readArguments, readType, readValue } from "./read-expression.ts";
import { IMPORT_STATEMENTS, qualified, readImports } from "./read-imports.ts";
import { headerOf, placeholderOf, typeParametersOf } from "./statements.ts";
import { refuseLenientSyntax } from "./strict-syntax.ts";

/** Where a statement stands. */
interface Context {
  readonly scope: Scope;
  readonly conditional: boolean;
  readonly typingOnly: boolean;
}

const COMPOUND = /^(if|for|while|try|with|match)_statement$|^(elif|else|except|except_group|finally|case)_clause$/;

/** Throws `UnreadableSource` for a syntax error. */
export function readModule(index: ModuleIndex, file: string, text: string): Module {
  return withParsedFile(index.parser, text, ({ root, comments, misparsed }) => {
    const statements = codeChildren(root);
    const lines = new Lines(text);
    refuseLenientSyntax(root, text, lines);
    const module: Module = {
      index,
      file,
      name: index.layout.moduleName(file),
      text,
      lines,
      get scope() {
        return scope;
      },
      sites: [],
      imports: [],
      functions: [],
      comments,
      gaps: [],
      header: headerOf(statements),
      codeStart: statements[0]?.startIndex ?? text.length,
    };
    const scope: Scope = { module, bindings: new Map(), starImports: [] };
    for (const statement of statements) readStatement(statement, { scope, conditional: false, typingOnly: false });
    return withoutMisparsedSites(module, misparsed);
  });
}

function withoutMisparsedSites(module: Module, misparsed: readonly Span[]): Module {
  const isSound = ({ annotation }: Site) => {
    const region = misparsed[countBefore(misparsed, ({ start }) => start <= annotation.start) - 1];
    return !region || !contains(region, annotation);
  };
  for (const { start } of misparsed) {
    const reason = "the parser cannot read this valid statement. The rest of the file is mutated.";
    module.gaps.push({ line: module.lines.numberAt(start), reason });
  }
  return Object.assign(module, { sites: module.sites.filter(isSound) });
}

function readStatement(node: Node, context: Context): void {
  const { type } = node;
  if (type === "expression_statement") readAssignment(node, context);
  else if (type === "function_definition") readFunction(node, [], context);
  else if (type === "class_definition") readClass(node, [], context);
  else if (type === "decorated_definition") readDecorated(node, context);
  else if (type === "type_alias_statement") readTypeAlias(node, context);
  else if (type === "block") for (const statement of codeChildren(node)) readStatement(statement, context);
  else if (IMPORT_STATEMENTS.includes(type)) readImportStatement(node, context);
  else if (COMPOUND.test(type)) readBranches(node, context);
}

function readBranches(node: Node, context: Context): void {
  const forCheckers = /^(\w+\.)?TYPE_CHECKING$/.test(node.childForFieldName("condition")?.text ?? "");
  for (const child of codeChildren(node)) {
    const typingOnly = context.typingOnly || (forCheckers && child.type === "block");
    readStatement(child, { ...context, conditional: true, typingOnly });
  }
  // `with Client() as client` names an instance, as an assignment does.
  const clause = node.type === "with_statement" ? node.firstNamedChild : null;
  for (const pattern of clause?.descendantsOfType("as_pattern") ?? []) {
    const [value, target] = codeChildren(pattern);
    if (value && target) bind(variable(target.text, pattern, context, { value: valueIn(value, context) }));
  }
}

function readImportStatement(node: Node, context: Context): void {
  const { module, starImports } = context.scope;
  for (const imported of readImports(node, (dots) => module.index.layout.packageAbove(module.file, dots))) {
    const binding = { kind: "import", ...imported, ...context, statement: spanOf(node) } as const;
    module.imports.push(binding);
    if (imported.name === "*") starImports.push(binding);
    else bind(binding);
  }
}

function readDecorated(node: Node, context: Context): void {
  const children = codeChildren(node);
  const definition = children.pop() as Node;
  const decorators = children.flatMap((decorator) => valueIn(codeChildren(decorator)[0], context) ?? []);
  if (definition.type === "class_definition") readClass(definition, decorators, context);
  else readFunction(definition, decorators, context);
}

function readClass(node: Node, decorators: Expression[], context: Context): void {
  const { text, index } = context.scope.module;
  const { positional, keywords } = readArguments(node.childForFieldName("superclasses"), text, index.parser);
  const definition: ClassDefinition = {
    kind: "class",
    ...headingOf(node, context),
    decorators,
    bases: positional,
    keywords,
    typeParameters: typeParametersOf(node),
    attributes: new Map(),
    get body() {
      return body;
    },
  };
  const body = openScope(definition, node);
  readBody(node, body, context);
}

function readFunction(node: Node, decorators: Expression[], context: Context): void {
  const definition: FunctionDefinition = {
    kind: "function",
    ...headingOf(node, context),
    decorators,
    parameters: [],
    returns: typeIn(node.childForFieldName("return_type"), context),
    placeholder: placeholderOf(node.childForFieldName("body")),
    get body() {
      return body;
    },
  };
  const body = openScope(definition, node);
  context.scope.module.functions.push(definition);
  for (const parameter of codeChildren(node.childForFieldName("parameters"))) {
    readParameter(parameter, definition, context);
  }
  addSite({ role: "return", name: definition.name, signatureOf: definition }, definition.returns, context);
  readBody(node, body, context);
}

function readParameter(node: Node, signatureOf: FunctionDefinition, context: Context): void {
  if (node.type.endsWith("_separator")) return;
  const name = (node.firstNamedChild ?? node).text.replace(/^[*\s]+/, "");
  const annotation = typeIn(node.childForFieldName("type"), context);
  const value = valueIn(node.childForFieldName("value"), context);
  const parameter = { ...variable(name, node, context, { annotation, value }), scope: signatureOf.body };
  signatureOf.parameters.push(parameter);
  bind(parameter);
  addSite({ role: "parameter", name, value, signatureOf }, annotation, context);
}

function headingOf(node: Node, context: Context) {
  const name = node.childForFieldName("name")?.text ?? "";
  return { ...context, name, path: qualified(context.scope.owner?.path ?? "", name), statement: spanOf(node) };
}

function openScope(owner: ClassDefinition | FunctionDefinition, node: Node): Scope {
  const scope: Scope = { module: owner.scope.module, parent: owner.scope, owner, bindings: new Map(), starImports: [] };
  const statement = { start: owner.statement.start, end: owner.statement.start };
  for (const written of typeParametersOf(node)) {
    const name = written.replace(/^\*+/, "");
    bind({ kind: "type-parameter", name, scope, statement, conditional: false, typingOnly: false });
  }
  bind(owner);
  return scope;
}

function readBody(node: Node, scope: Scope, { typingOnly }: Context): void {
  const block = node.childForFieldName("body");
  if (block) readStatement(block, { scope, conditional: false, typingOnly });
}

function readTypeAlias(node: Node, context: Context): void {
  const [left, value] = codeChildren(node).map((side) => typeIn(side, context));
  const name = left && headOf(left);
  // The grammar also takes `type(x).a = 1` for an alias.
  if (name?.kind === "name") bind(variable(name.parts.join("."), node, context, { value }));
}

function readAssignment(statement: Node, context: Context): void {
  const node = statement.firstNamedChild;
  if (node?.type !== "assignment") return;
  const target = valueIn(node.childForFieldName("left"), context);
  if (target?.kind !== "name") return;
  const { scope } = context;
  const annotation = typeIn(node.childForFieldName("type"), context);
  // Only in a declared alias are strings sure to be types.
  const isAlias = annotation?.kind === "name" && annotation.parts.at(-1) === "TypeAlias";
  const value = (isAlias ? typeIn : valueIn)(node.childForFieldName("right"), context);
  const name = target.parts.at(-1) as string;
  const assigned = variable(name, node, context, { annotation, value });
  const isPlainName = target.parts.length === 1;
  const fieldOf = isPlainName ? classAround(context) : classOfSelf(target.parts, scope);
  if (isPlainName) bind(assigned);
  else if (fieldOf) append(fieldOf.attributes, name, assigned);

  addSite(fieldOf ? { role: "field", name, value, fieldOf } : { role: "variable", name, value }, annotation, context);
  if (value?.kind === "call" && value.positional[0]?.kind === "string")
    addSite({ role: "typevar", name }, value, context);
}

/** For `self.name` in a method, whatever its first parameter is called. */
function classOfSelf(parts: readonly string[], { owner }: Scope): ClassDefinition | undefined {
  const isSelf = parts.length === 2 && owner?.kind === "function" && owner.parameters[0]?.name === parts[0];
  return isSelf ? classAround(owner) : undefined;
}

function variable(name: string, node: Node, context: Context, parts: Pick<Variable, "annotation" | "value">): Variable {
  return { kind: "variable", name, ...context, statement: spanOf(node), readIn: context.scope, ...parts };
}

function valueIn(node: Node | null | undefined, { scope }: Context): Expression | undefined {
  return node ? readValue(node, scope.module.text) : undefined;
}

function typeIn(node: Node | null, { scope: { module } }: Context): Expression | undefined {
  if (!node) return undefined;
  const type = readType(node, module.text, module.index.parser);
  const reason = `an annotation here is nested more than ${MAX_NESTING} deep, which is the limit.`;
  if (!type) module.gaps.push({ line: module.lines.numberAt(node.startIndex), reason });
  return type;
}

function addSite(
  site: Omit<Site, "annotation" | "scope" | "typingOnly">,
  annotation: Expression | undefined,
  { scope, typingOnly }: Context,
): void {
  if (annotation) scope.module.sites.push({ ...site, annotation, scope, typingOnly });
}

function bind(binding: Binding): void {
  append(binding.scope.bindings, binding.name, binding);
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
