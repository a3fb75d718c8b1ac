import type { Mutation } from "../operators/operator.ts";
import type { Span } from "../python/expression.ts";
import { countBefore } from "../python/lines.ts";
import { type Scope, type Site, textOf } from "../python/model.ts";
import { isEvaluated } from "../python/spelling.ts";
import { type Check, checksIn } from "../python/usage.ts";
import type { Change } from "../results/model.ts";

const OPPOSITE = { narrow: "widen", widen: "narrow" } as const;
/** The text goes into a sentence, and into every mutant of its annotation. */
const MAX_QUOTED_CHARACTERS = 120;

export function changeOf(site: Site, mutation: Mutation): Change {
  const { position, text } = mutation;
  const direction = position.flipped ? OPPOSITE[mutation.direction] : mutation.direction;
  const removed = removedText(mutation);
  const isHandled = removed !== undefined && position.within.length === 0;
  return {
    direction,
    from: textOf(position.node, site.scope),
    to: text,
    removed,
    within: [...position.within],
    stillHandledBy: isHandled ? handlerOf(site, keyOf(removed), mutation)?.slice(0, MAX_QUOTED_CHARACTERS) : undefined,
    importSafe: isImportSafe(mutation),
  };
}

function removedText({ operator, removed, position }: Mutation): string | undefined {
  if (removed) return textOf(removed, position.site.scope);
  return operator === "RemoveOptional" ? "None" : undefined;
}

/** A quoted name beside `|` is a string at run time, which has no such operator. */
function isImportSafe({ position, text }: Mutation): boolean {
  const isBesidePipe = position.parent?.node.kind === "pipe" || position.node.kind === "pipe";
  return !(isEvaluated(position) && isBesidePipe && /(^|\|)\s*["']/.test(text));
}

/** The code that still expects the removed member: a default value, or a test in the body. */
function handlerOf(site: Site, member: string, { operator }: Mutation): string | undefined {
  const { scope, value, name } = site;
  if (site.role === "return") return undefined;
  const testsMember = ({ against }: Check) =>
    against.length === 0
      ? operator === "RemoveOptional"
      : against.some((other) => keyOf(textOf(other, scope)) === member);
  const check = checksWithin(checksIn(scope.module).get(name) ?? [], reachOf(site)).find(
    (one) => isSameSubject(one, site) && testsMember(one),
  );
  if (check) return oneLine(check, scope);
  return value && keyOf(textOf(value, scope)) === member ? `${name} = ${oneLine(value, scope)}` : undefined;
}

function isSameSubject({ subject }: Check, { role }: Site): boolean {
  return role === "field" ? subject.length > 1 : subject.length === 1;
}

/** The function or class that declares it, else the module. */
function reachOf({ signatureOf, fieldOf, scope }: Site): Span {
  return (signatureOf ?? fieldOf ?? scope.owner)?.statement ?? { start: 0, end: scope.module.text.length };
}

function checksWithin(checks: readonly Check[], { start, end }: Span): Check[] {
  return checks.slice(
    countBefore(checks, (check) => check.start < start),
    countBefore(checks, (check) => check.start < end),
  );
}

/** The same for `list[int]` and `list`, `abc.Sized` and `Sized`, `"Node"` and `Node`, `'r'` and `"r"`. */
function keyOf(text: string): string {
  return text
    .replace(/["']/g, "")
    .replace(/^(\w+\.)*(\w+)(\[.*)?$/s, "$2")
    .replace(/^(List|Dict|Set|Tuple)$/, (name) => name.toLowerCase());
}

function oneLine(span: Span, scope: Scope): string {
  return textOf(span, scope).replace(/\s+/g, " ");
}
