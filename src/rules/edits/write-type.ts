import type { Project } from "../../project/project.ts";
import { applyEdits, type Edit } from "../../python/edits.ts";
import { childrenOf, type Expression, type Name, partsOf, type Span, unquoted } from "../../python/expression.ts";
import { type Scope, textOf } from "../../python/model.ts";
import { bindingOf, type Reference, resolveQualified } from "../../python/names.ts";
import { codeChildren, withTree } from "../../python/parser.ts";
import { readType } from "../../python/read-expression.ts";
import { existsInTime, isEvaluated, type Slot } from "../../python/spelling.ts";
import { type Dialect, dialectAt } from "./dialect.ts";
import type { NewImport } from "./import-edits.ts";
import { withImports } from "./imports.ts";
import { meaningOf, Refusal, writeName } from "./type-names.ts";

export interface TypeToWrite {
  /** Such as `list[shop.cart.Cart] | None`. */
  readonly text: string;
  /**
   * Where its names are read: the slot's own scope for an edited annotation, whose layout then stays. Leave it unset
   * for a type that a checker printed. Either way a name may be qualified, as `typing.Mapping` is.
   */
  readonly from?: Scope;
  /** Goes before the type, such as the `: ` of a parameter that has no annotation yet. */
  readonly prefix?: string;
  /** A union in it is new, so each is written as the file writes them, and not as `text` does. */
  readonly respellsUnions?: boolean;
}

/** `edits` replace the annotation with `text`, add the imports that it needs, and remove those that it leaves unused. */
export type Written = { readonly text: string; readonly edits: readonly Edit[] } | { readonly refused: string };

/**
 * Writes a type as the whole annotation of a site, in the file's style. Each name that it brings is bound whenever the
 * program runs, and it evaluates on the oldest Python that the project supports. The checker has not seen it.
 */
export function writeType(project: Project, slot: Slot, type: TypeToWrite): Written {
  const { text, prefix = "" } = type;
  try {
    const writer = new TypeWriter(`(${text}\n)`, slot, type, dialectAt(slot, project.root));
    const written = writer.whole();
    const edit = { start: slot.annotation.start, end: slot.annotation.end, text: prefix + written };
    return { text: written, edits: withImports(slot.scope.module, [edit], writer.imports) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
}

class TypeWriter {
  readonly imports: NewImport[] = [];
  readonly #source: string;
  readonly #slot: Slot;
  readonly #from: Scope | undefined;
  readonly #dialect: Dialect;
  readonly #isOwn: boolean;
  readonly #keepsUnions: boolean;
  #needsQuotes = false;

  constructor(source: string, slot: Slot, { from, respellsUnions }: TypeToWrite, dialect: Dialect) {
    this.#source = source;
    this.#slot = slot;
    this.#from = from;
    this.#dialect = dialect;
    this.#isOwn = from === slot.scope;
    this.#keepsUnions = this.#isOwn && !respellsUnions;
  }

  whole(): string {
    const type = this.#parse();
    const text = this.#write(type, false);
    if (!this.#needsQuotes) return this.#source.slice(1, type.start) + text + this.#source.slice(type.end, -2);
    const bare = this.#write(type, true);
    const quote = ['"', "'"].find((mark) => !bare.includes(mark));
    if (!quote || /[\r\n\\]/.test(bare)) throw new Refusal("it would need quotes, and cannot be put in any");
    return quote + bare + quote;
  }

  #parse(): Expression {
    const { parser } = this.#slot.scope.module.index;
    const type = withTree(parser, this.#source.replace(/\r(?!\n)/g, "\n"), (root) => {
      const group = root.hasError || root.namedChildCount > 1 ? undefined : root.firstNamedChild?.firstNamedChild;
      const [node] = group?.type === "parenthesized_expression" ? codeChildren(group) : [];
      return node && readType(node, this.#source, parser);
    });
    if (!type) throw new Refusal("it is not written as a Python type");
    return type;
  }

  #write(node: Expression, quoted: boolean): string {
    switch (node.kind) {
      case "none":
      case "ellipsis":
        return this.#textOf(node);
      case "name":
        return this.#name(node, quoted, false);
      case "string":
        if (!node.inner) return this.#unchanged(node);
        if (quoted || !this.#isOwn) return this.#write(node.inner, quoted);
        return this.#spliced(node, (inner) => this.#write(inner, true));
      case "pipe":
        return this.#union(node, quoted);
      case "subscript":
        return this.#generic(node, quoted);
      case "list":
      case "group":
        return this.#spliced(node, (item) => this.#write(item, quoted));
      default:
        return this.#unchanged(node);
    }
  }

  #generic(node: Extract<Expression, { kind: "subscript" }>, quoted: boolean): string {
    const head = this.#canonical(node.base);
    if (/^typing\.(Union|Optional)$/.test(head) && !this.#keepsUnions) return this.#union(node, quoted);
    return this.#spliced(node, (part) => {
      if (part === node.base) return part.kind === "name" ? this.#name(part, quoted, true) : this.#unchanged(part);
      if (head === "typing.Literal") return this.#literalValue(part, quoted);
      return head === "typing.Annotated" && part !== node.items[0] ? this.#unchanged(part) : this.#write(part, quoted);
    });
  }

  #literalValue(value: Expression, quoted: boolean): string {
    if (value.kind !== "name" || this.#presentUses(value, false).length > 0) return this.#textOf(value);
    const owner = this.#name({ ...value, parts: value.parts.slice(0, -1) }, quoted, false);
    return `${owner}.${value.parts.at(-1)}`;
  }

  #union(node: Expression, quoted: boolean): string {
    const staysAsWritten = this.#keepsUnions && this.#dialect.allowsPipes;
    if (staysAsWritten || (this.#keepsUnions && quoted)) {
      if (childrenOf(node).some((item) => this.#isStringAtRunTime(item))) this.#quoteIfEvaluated(quoted);
      return this.#spliced(node, (item) => this.#write(item, quoted));
    }
    const members = this.#membersOf(node);
    const types = members.filter((member) => member !== "None");
    const texts = [...new Set(types.map((type) => this.#write(type, quoted)))];
    const all = members.includes("None") ? [...texts, "None"] : texts;
    if (all.length === 1) return all[0] as string;
    if (this.#dialect.prefersPipes) {
      if (types.some((type) => this.#isStringAtRunTime(type))) this.#quoteIfEvaluated(quoted);
      return all.join(" | ");
    }
    const [name, items] = texts.length === 1 ? ["Optional", texts] : ["Union", all];
    const meaning = resolveQualified(`typing.${name}`, this.#slot.scope.module);
    return `${this.#written(meaning, quoted, true)}[${items.join(", ")}]`;
  }

  #membersOf(written: Expression): (Expression | "None")[] {
    const type = this.#isOwn ? written : unquoted(written);
    if (type.kind === "none") return ["None"];
    const head = type.kind === "subscript" ? this.#canonical(type.base) : "";
    if (type.kind !== "pipe" && !/^typing\.(Union|Optional)$/.test(head)) return [type];
    const members = ("items" in type ? type.items : []).flatMap((item) => this.#membersOf(item));
    return head === "typing.Optional" ? [...members, "None"] : members;
  }

  /** A string has no `|`. */
  #isStringAtRunTime(type: Expression): boolean {
    if (type.kind === "group") return this.#isStringAtRunTime(type.inner);
    const definition = type.kind === "name" ? this.#meaning(type).definition : undefined;
    return type.kind === "string" || (definition?.kind === "variable" && definition.value?.kind === "string");
  }

  #name(name: Name, quoted: boolean, isSubscripted: boolean): string {
    const present = this.#presentUses(name, isSubscripted);
    if (present.length === 0) return this.#written(this.#meaning(name), quoted, isSubscripted);
    // What the annotation names today is no worse off for the edit, unless it loses its quotes.
    const { scope, annotation } = this.#slot;
    const binding = bindingOf(name.parts[0] as string, scope, annotation.start);
    if (present.every(Boolean) && !existsInTime(binding, { site: this.#slot, quoted })) this.#needsQuotes = true;
    return this.#textOf(name);
  }

  /** For each use of this name in the annotation that is there now, whether it is in quotes. */
  #presentUses(name: Name, isSubscripted: boolean): boolean[] {
    const { scope, annotation } = this.#slot;
    const site = this.#isOwn ? scope.module.sites.find((one) => one.annotation.start === annotation.start) : undefined;
    const parts = site ? partsOf(site.annotation) : [];
    const heads = isSubscripted ? parts.flatMap((part) => (part.kind === "subscript" ? part.base : [])) : parts;
    return heads
      .filter((part) => part.kind === "name" && part.parts.join() === name.parts.join())
      .map((use) => parts.some((part) => part.kind === "string" && partsOf(part).includes(use)));
  }

  #written(meaning: Reference, quoted: boolean, isSubscripted: boolean): string {
    const use = { site: this.#slot, quoted, isSubscripted, dialect: this.#dialect, from: this.#from };
    const { text, needs, isEarly } = writeName(meaning, use);
    if (needs) this.imports.push(needs);
    if (isEarly) this.#needsQuotes = true;
    return text;
  }

  #meaning({ parts }: Name): Reference {
    return meaningOf(parts, { site: this.#slot, from: this.#from });
  }

  #canonical(head: Expression): string {
    return head.kind === "name" ? this.#meaning(head).canonical : "";
  }

  #quoteIfEvaluated(quoted: boolean): void {
    if (isEvaluated({ site: this.#slot, quoted })) this.#needsQuotes = true;
  }

  /** Code that is no type, such as `Annotated` metadata, can stay but cannot be brought in. */
  #unchanged(node: Expression): string {
    const text = this.#textOf(node);
    if (textOf(this.#slot.annotation, this.#slot.scope).includes(text)) return text;
    throw new Refusal(`\`${text}\` is not a type that can be written here`);
  }

  #spliced(node: Expression, write: (child: Expression) => string): string {
    const edits = childrenOf(node).map((child) => ({
      start: child.start - node.start,
      end: child.end - node.start,
      text: write(child),
    }));
    return applyEdits(this.#textOf(node), edits);
  }

  #textOf({ start, end }: Span): string {
    return this.#source.slice(start, end);
  }
}
