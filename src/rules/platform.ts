import { memo } from "../memo.ts";
import { contains, type Span } from "../python/expression.ts";
import { type Module, type Site, textOf } from "../python/model.ts";

// mypy reports an undefined name after `if sys.platform != "darwin": raise`, but checks no types there. So such code
// passes for checked, and what it stores, returns or passes is not seen.

const PLATFORM_TEST = /\bsys\.platform\b/;
/** A module-level `if` or `assert` on the platform, with its branches. */
const MODULE_GUARD = /^(?:if|assert)\b.*\bsys\.platform\b.*(?:\r?\n(?:(?:[ \t#]|else\b|elif\b).*)?$)*/gm;
const ENDS_THE_MODULE = /\b(raise|assert|exit)\b/;

/** Whether code for another platform may give this annotation values that the checker does not see. */
export function dependsOnPlatform({ role, annotation, signatureOf, fieldOf, scope }: Site): boolean {
  const { guarded, functions } = platformCode(scope.module);
  if (guarded.some((span) => contains(span, annotation))) return true;
  const holder = signatureOf ?? fieldOf ?? scope.owner;
  if (holder === undefined) return guarded.length > 0;
  const isCalledThere = role === "parameter" && functions.some((text) => text.includes(`${holder.name}(`));
  return isCalledThere || (functions.length > 0 && PLATFORM_TEST.test(textOf(holder.statement, scope)));
}

const platformCode = memo(({ text, functions, scope }: Module): { guarded: Span[]; functions: string[] } => ({
  guarded: [...text.matchAll(MODULE_GUARD)].map(({ 0: guard, index }) => ({
    start: index,
    end: ENDS_THE_MODULE.test(guard) ? text.length : index + guard.length,
  })),
  functions: functions.map(({ statement }) => textOf(statement, scope)).filter((body) => PLATFORM_TEST.test(body)),
}));
