import { TEST_CODE } from "../../project/source-files.ts";
import { lineageOf } from "../../python/classes.ts";
import { type Expression, headOf } from "../../python/expression.ts";
import { memberMentions, mentionsOf } from "../../python/mentions.ts";
import {
  type ClassDefinition,
  classAround,
  type FunctionDefinition,
  type Scope,
  type Site,
  textOf,
} from "../../python/model.ts";
import { resolve, typeName } from "../../python/names.ts";
import { ancestryOf, callOf, identifiersIn, type Syntax, sourceOf } from "../../python/syntax.ts";
import { metadataOf } from "../../python/type-tree.ts";
import { strangeBaseOf } from "../../python/ways-in/plain.ts";
import { quoted } from "../../python/ways-in/way.ts";
import type { HeldBack } from "../../results/model.ts";
import { stopAt, unproven } from "../proof/arrivals.ts";
import { quote } from "../wording.ts";

/** They neither read the annotations nor touch the arguments. */
const PLAIN_DECORATOR =
  /^(builtins\.(staticmethod|classmethod)|contextlib\.(async)?contextmanager|typing\.(final|deprecated)|warnings\.deprecated)$/;
/** Ordinary defaults, unlike `typer.Option(...)`. */
const PLAIN_VALUE = /^(builtins|pathlib|datetime|decimal)\./;
const CONSTRUCTOR = /^__(init|new)__$/;

/** Why code other than the body may have a say in this parameter's type, by reading it or by fixing the signature. */
export function outsideClaimOn(site: Site, owner: FunctionDefinition): HeldBack | undefined {
  const { decorators, parameters, scope, name } = owner;
  const decorator = decorators.find((one) => !keepsSignature(one, scope));
  if (decorator) return unproven(`${quote(`@${textOf(headOf(decorator), scope)}`)} may rely on the exact type`);
  const isMarker = (value: Expression | undefined) =>
    value?.kind === "call" &&
    !resolve(headOf(value), scope)?.definition &&
    !PLAIN_VALUE.test(typeName(headOf(value), scope));
  if (metadataOf(site.annotation, scope).length > 0 || parameters.some(({ value }) => isMarker(value))) {
    return unproven("a library may read this signature");
  }
  if (CONSTRUCTOR.test(name)) return undefined;
  if (/^__\w+__$/.test(name) && name !== "__call__") return unproven("Python fixes this signature");

  const holder = classAround(owner);
  const mentions = holder
    ? identifiersIn(scope.module, name).flatMap(({ parent }) =>
        parent && sourceOf(parent) === `self.${name}` ? parent : [],
      )
    : mentionsOf(owner).flatMap(({ node, receiver }) => (receiver ? [] : node));
  const handover = mentions.find(isHandedOver);
  if (handover) return stopAt(handover, `hands ${quoted(handover)} over as a value`);
  return holder && lineageOf(holder).some(strangeBaseOf) && !isCalled(name, holder)
    ? unproven("it may override a method of a library's class")
    : undefined;
}

function isCalled(method: string, holder: ClassDefinition): boolean {
  return memberMentions(method, [holder], holder.scope.module).some(
    ({ node }) => callOf(node) && !sourceOf(node).startsWith("super("),
  );
}

/** A project's own decorator is taken at its word where it says that it gives the same signature back. */
function keepsSignature(decorator: Expression, scope: Scope): boolean {
  const { definition, canonical = "" } = resolve(headOf(decorator), scope) ?? {};
  if (definition?.kind !== "function") return PLAIN_DECORATOR.test(canonical);
  return (
    definition.returns !== undefined &&
    !/\.\.\.|^(\w+\.)?(Any|object)$/.test(textOf(definition.returns, definition.scope))
  );
}

/** Tests hand functions to mocks and to `pytest.raises`, which changes nothing. */
function isHandedOver(node: Syntax): boolean {
  const isInTest = TEST_CODE.test(node.module.file);
  return !callOf(node) && node.field !== "object" && !isInTest && !ancestryOf(node).some(({ type }) => type === "type");
}
