import type { Mutation } from "../operators/operator.ts";
import { headOf, type Span } from "../python/expression.ts";
import { type Site, textOf } from "../python/model.ts";
import type { Mutant } from "../results/model.ts";

// Baseline files are shared with the Python tool `typemut`, so a mutant is named as that tool spells it, even where
// our edit keeps closer to the file's style. These texts are keys, and never written into source.

interface Naming {
  readonly span: Span;
  readonly mutated: string;
}

export function excerptOf(site: Site, mutation: Mutation): NonNullable<Mutant["excerpt"]> {
  const { lines } = site.scope.module;
  const { span, mutated } = namingOf(site, mutation);
  return {
    original: withPlainLineEnds(textOf(span, site.scope)),
    mutated: withPlainLineEnds(mutated),
    source: lines.textOf(lines.numberAt(span.start)).trim(),
  };
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

function namingOf(site: Site, mutation: Mutation): Naming {
  const { operator, position, text, removed } = mutation;
  const { node, root } = position;
  const between = (start: number, end: number) => textOf({ start, end }, site.scope);
  const whole = (part: string) => ({
    span: root,
    mutated: between(root.start, node.start) + part + between(node.end, root.end),
  });
  const items = "items" in node ? node.items : [];
  const others = items.filter((item) => item !== removed).map((item) => textOf(item, site.scope));
  const isQuotedInClaim = root !== site.annotation && root.kind === "string" && root.inner === node;

  switch (operator) {
    case "AddOptional":
      if (isQuotedInClaim) return whole(`${textOf(node, site.scope)} | None`);
      return { span: root, mutated: `${textOf(root, site.scope)} | None` };
    case "RemoveOptional":
    case "RemoveUnionMember":
      return whole(node.kind === "pipe" ? others.join(" | ") : text);
    case "RemoveLiteralMember": {
      const closing = between(items.at(-1)?.end ?? node.end, node.end).replace(/^\s*,/, "");
      return whole(between(node.start, items[0]?.start ?? node.start) + others.join(", ") + closing);
    }
    case "WidenType":
      return isQuotedInClaim ? whole(text) : { span: node, mutated: text };
    case "WidenContainerType":
      return { span: node, mutated: text.replace(/^[^[\s]+/, (written) => genericName(mutation, written)) };
    case "SwapIteratorGenerator": {
      const name = genericName(mutation, text.replace(/\s*\[.*/s, ""));
      return { span: node, mutated: items[0] === undefined ? name : `${name}[${textOf(items[0], site.scope)}]` };
    }
    case "TypeVarVariance":
      return whole(text);
  }
}

/** Plain `Sequence` for a plain `list`, whatever the file has to call it. */
function genericName({ position: { node }, brings }: Mutation, written: string): string {
  const head = headOf(node);
  return brings && head.kind === "name" && head.parts.length === 1 ? brings.canonical.replace("typing.", "") : written;
}
