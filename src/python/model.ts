import type { Call, Expression, Span } from "./expression.ts";
import type { Layout } from "./layout.ts";
import { countBefore, type Lines } from "./lines.ts";
import type { Parser, UnreadableSource } from "./parser.ts";

// What a Python file declares, as plain values. No node of the parser's outlives the reading.

/** The project's modules, each read when first asked for. */
export interface ModuleIndex {
  readonly parser: Parser;
  readonly layout: Layout;
  readonly filesParsed: readonly string[];
  read(file: string): Module | UnreadableSource;
  /** Unset for a library's module, and for one that cannot be read. */
  moduleNamed(name: string, importer: Module): Module | undefined;
  /**
   * The modules, tests included, whose text holds this word, and one of the other words if any are given. The first
   * call reads every file, but only those that are returned get parsed.
   */
  modulesMentioning(word: string, andOneOf?: readonly string[]): Module[];
  /** Whether any file's text holds this word. It parses none. */
  isMentioned(word: string): boolean;
  /** The files that `modulesMentioning` leaves out, because they cannot be parsed. */
  unreadableMentioning(word: string): string[];
  /** The modules that may define a class of this name. */
  modulesWithClass(name: string): Module[];
}

export interface Module {
  /** Leads to the project's other modules. */
  readonly index: ModuleIndex;
  /** Relative to the project root, with `/`. */
  readonly file: string;
  /** Dotted, such as `shop.cart`. */
  readonly name: string;
  readonly text: string;
  readonly lines: Lines;
  readonly scope: Scope;
  /** In source order. */
  readonly sites: Site[];
  /** Every imported name, from all scopes. */
  readonly imports: Import[];
  readonly functions: FunctionDefinition[];
  readonly comments: readonly Span[];
  /** What was left out, because it is misparsed or past a limit. */
  readonly gaps: { readonly line: number; readonly reason: string }[];
  /** The statement that a new import goes after: the last of the opening imports, else the docstring. */
  header?: Span;
  /** Where the first statement starts. */
  readonly codeStart: number;
}

export interface Scope {
  readonly module: Module;
  readonly parent?: Scope;
  /** Unset for the module's own scope. */
  readonly owner?: ClassDefinition | FunctionDefinition;
  readonly bindings: Map<string, Binding[]>;
  /** The modules of `from module import *`. */
  readonly starImports: Import[];
}

interface Bound {
  readonly name: string;
  /** The scope that holds the name. */
  readonly scope: Scope;
  /** The statement that binds it. */
  readonly statement: Span;
  /** Under `if`, `try` or the like. */
  readonly conditional: boolean;
  /** Under `if TYPE_CHECKING`, so absent at run time. */
  readonly typingOnly: boolean;
}

export interface Import extends Bound {
  readonly kind: "import";
  /** What the name stands for, with relative imports resolved: `a` for `import a.b`. */
  readonly target: string;
  /** The module that the statement loads: `a.b` for `import a.b` and for `from a.b import c`. */
  readonly source: string;
  readonly relative: boolean;
}

/** Also a parameter, and an attribute assigned through `self`. */
export interface Variable extends Bound {
  readonly kind: "variable";
  readonly annotation?: Expression | undefined;
  /** What is assigned; for a parameter, its default. */
  readonly value?: Expression | undefined;
  /** Where the names in the annotation and the value are looked up. */
  readonly readIn: Scope;
}

/** The `T` of `class Box[T]`. */
export interface TypeParameter extends Bound {
  readonly kind: "type-parameter";
}

interface Definition extends Bound {
  /** Within its module, such as `Cart.add`. */
  readonly path: string;
  readonly decorators: readonly Expression[];
  readonly body: Scope;
}

export interface ClassDefinition extends Definition {
  readonly kind: "class";
  readonly bases: readonly Expression[];
  /** Such as `metaclass=` and `table=`. */
  readonly keywords: Call["keywords"];
  readonly typeParameters: readonly string[];
  /** What its methods assign to `self.name`. */
  readonly attributes: Map<string, Variable[]>;
}

export interface FunctionDefinition extends Definition {
  readonly kind: "function";
  readonly parameters: Variable[];
  readonly returns?: Expression | undefined;
  /** Set where the body only raises `NotImplementedError`, or holds nothing but `pass`, `...` or a docstring. */
  readonly placeholder?: "raises" | "empty" | undefined;
}

export type Binding = Import | Variable | TypeParameter | ClassDefinition | FunctionDefinition;

/** One annotation, or a call that may make a `TypeVar`. */
export interface Site {
  readonly role: "parameter" | "return" | "field" | "variable" | "typevar";
  /** For a return, the function's. */
  readonly name: string;
  readonly annotation: Expression;
  /** Where the annotation's names are looked up. For a signature, the scope around the function. */
  readonly scope: Scope;
  /** A parameter's default, or what is assigned. */
  readonly value?: Expression | undefined;
  /** Set for a parameter or a return. */
  readonly signatureOf?: FunctionDefinition;
  /** Set for a field, whether in the class body or as `self.name`. */
  readonly fieldOf?: ClassDefinition;
  /** Under `if TYPE_CHECKING`. */
  readonly typingOnly: boolean;
}

export function textOf(span: Span, { module }: Scope): string {
  return module.text.slice(span.start, span.end);
}

/** The class whose body holds this definition directly. */
export function classAround({ scope }: { readonly scope: Scope }): ClassDefinition | undefined {
  return scope.owner?.kind === "class" ? scope.owner : undefined;
}

/** The scope, then those around it. */
export function scopeChain(scope: Scope): Scope[] {
  return scope.parent ? [scope, ...scopeChain(scope.parent)] : [scope];
}

export function lastFunctionBefore({ functions }: Module, offset: number): FunctionDefinition | undefined {
  return functions[countBefore(functions, ({ statement }) => statement.start <= offset) - 1];
}

export function isLocal(scope: Scope): boolean {
  return scopeChain(scope).some(({ owner }) => owner?.kind === "function");
}
