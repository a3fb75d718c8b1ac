import { headOf } from "../python/expression.ts";
import { textOf } from "../python/model.ts";
import type { Excerpt, Replacement, Target } from "./operator.ts";

// Baseline files are shared with the Python tool `typemut`, so a mutant is named as that tool spells it, even where
// our edit keeps closer to the file's style. These texts are keys, and never written into source.

/** The root, with this text in the target's place. */
export function rootWith({ node, root, site: { scope } }: Target, text: string): Excerpt {
  const before = textOf({ start: root.start, end: node.start }, scope);
  return { span: root, mutated: before + text + textOf({ start: node.end, end: root.end }, scope) };
}

/** The members that stay, on one line. */
export function remainingUnion(target: Target, { text, removed }: Replacement): Excerpt {
  const { node, site } = target;
  if (node.kind !== "pipe") return rootWith(target, text);
  const others = node.items.filter((item) => item !== removed);
  return rootWith(target, others.map((item) => textOf(item, site.scope)).join(" | "));
}

/** As the `"Order"` of `Mapped["Order"]`. */
export function isQuotedInPluginRoot({ node, root, site }: Target): boolean {
  return root !== site.annotation && root.kind === "string" && root.inner === node;
}

/** Plain `Sequence` for a plain `list`, whatever the file has to call it. */
export function genericName({ node }: Target, { brings }: Replacement, written: string): string {
  const head = headOf(node);
  return brings && head.kind === "name" && head.parts.length === 1 ? brings.canonical.replace("typing.", "") : written;
}
