import type { Plugin } from "../../filters/plugin.ts";
import { lineageOf } from "../../python/classes.ts";
import { contains, headOf } from "../../python/expression.ts";
import { classAround, textOf } from "../../python/model.ts";
import { typeName } from "../../python/names.ts";
import { isStandardModule } from "../../python/standard-names.ts";
import { holdsTypeVariable } from "../../python/type-variables.ts";
import { checksIn } from "../../python/usage.ts";
import { strangeBaseOf, strangeDecoratorOf } from "../../python/ways-in/plain.ts";
import { isEmptyDisplay } from "./plain-types.ts";
import type { Weakening } from "./weakenings.ts";

/** Whether the weakening may have a reason that a passing check cannot rule out. */
export function mayBeDeliberate(weakening: Weakening, plugins: readonly Plugin[]): boolean {
  if (plugins.some((plugin) => plugin.claim?.(weakening.earlier))) return true;
  return [testsItsValue, isOpenSignature, isReadByLibrary, isInferred, wasUnsolvable].some((holds) => holds(weakening));
}

/** The function has begun to test what it is given, so it now takes more than it did. */
function testsItsValue({ slot, earlier }: Weakening): boolean {
  const testsIn = ({ scope, name, signatureOf }: Weakening["slot"]) =>
    (checksIn(scope.module).get(name) ?? [])
      .filter((check) => signatureOf && contains(signatureOf.statement, check))
      .flatMap(({ against }) => against.map((other) => textOf(other, scope)))
      .filter((other) => /^[\p{ID_Start}_][\p{ID_Continue}.]*$/u.test(other));
  return slot.role === "parameter" && !!slot.annotation && testsIn(slot).some((one) => !testsIn(earlier).includes(one));
}

/** `Any` is usual on `**kwargs` and on what Python passes. A protocol or overload speaks for code that we may not see. */
function isOpenSignature({ slot: { role, name, annotation, scope, signatureOf } }: Weakening): boolean {
  if (!annotation || !signatureOf) return false;
  if (signatureOf.placeholder && (classAround(signatureOf) || signatureOf.decorators.length > 0)) return true;
  const parameter = role === "parameter" ? signatureOf.parameters.find((one) => one.name === name) : undefined;
  if (!parameter) return false;
  return textOf(parameter.statement, scope).startsWith("*") || /^__(?!init_|new_|call_)\w+__$/.test(signatureOf.name);
}

/** A library's model may check or convert values by the annotation, so putting it back changes what the program does. */
function isReadByLibrary({ slot: { fieldOf, scope } }: Weakening): boolean {
  if (!fieldOf || scope !== fieldOf.body) return false;
  return lineageOf(fieldOf).some((member) =>
    [strangeBaseOf(member), strangeDecoratorOf(member)].some(
      (part) => part && !isStandardModule(typeName(headOf(part), member.scope)),
    ),
  );
}

/** The checker gives `count = 0` a type by itself, unless the annotation made it a field of a record. */
function isInferred({ slot: { annotation, signatureOf, value, fieldOf, scope } }: Weakening): boolean {
  if (annotation || signatureOf || !value || (fieldOf?.decorators.length && scope.owner === fieldOf)) return false;
  return !isEmptyDisplay({ ...value, module: scope.module });
}

/** A type variable that no argument sets promised nothing. That of a returned callable is set when it is called. */
function wasUnsolvable({ earlier: { role, annotation, scope, signatureOf } }: Weakening): boolean {
  if (role !== "return" || scope.parent || /\bCallable\b/.test(textOf(annotation, scope))) return false;
  const isSet = signatureOf?.parameters.some((one) => one.annotation && holdsTypeVariable(one.annotation, one.readIn));
  return !isSet && holdsTypeVariable(annotation, scope);
}
