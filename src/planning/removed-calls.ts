import { groupBy } from "../groups.ts";
import { memo } from "../memo.ts";
import type { Base } from "../project/base.ts";
import { functionCalled } from "../python/callees.ts";
import { classAround, type FunctionDefinition, type Module } from "../python/model.ts";
import { resolveName } from "../python/names.ts";
import { childOf, dottedParts, nodesOf, type Syntax, scopeOf, sourceOf } from "../python/syntax.ts";

/** A call that the change edited or removed, in the base's text, with the functions that it may have reached. */
export interface RemovedCall {
  readonly call: Syntax;
  readonly callees: readonly FunctionDefinition[];
}

export const removedCallsIn = memo((base: Base): RemovedCall[] =>
  base.files.flatMap((file) => {
    const remaining = callsByText(base.after(file));
    return [...callsByText(base.before(file))]
      .flatMap(([text, calls]) => (calls.length > (remaining.get(text)?.length ?? 0) ? calls : []))
      .map((call) => ({ call, callees: calleesOf(call) }))
      .filter(({ callees }) => callees.length > 0);
  }),
);

function callsByText(module: Module | undefined) {
  const calls = module ? nodesOf(module).filter(({ type }) => type === "call") : [];
  return groupBy(calls, (call) => sourceOf(call).replace(/\s+|,(?=\s*\))/g, ""));
}

/** Where only the type of `x` in `x.name()` could tell, every method of that name. */
function calleesOf(call: Syntax): FunctionDefinition[] {
  const known = functionCalled(call);
  if (known) return [known];
  const callee = childOf(call, "function");
  const member = childOf(callee, "attribute");
  const parts = callee && dottedParts(callee);
  const { importedAs, canonical } = parts ? resolveName(parts, scopeOf(call), call.start) : {};
  if (!member || (importedAs !== undefined && importedAs === canonical)) return [];
  const name = sourceOf(member);
  return call.module.index
    .modulesMentioning(name)
    .filter(({ text }) => text.includes(`def ${name}`))
    .flatMap(({ functions }) => functions.filter((one) => one.name === name && classAround(one)));
}
