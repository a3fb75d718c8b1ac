import { type Call, keywordOf } from "../python/expression.ts";
import { type Scope, textOf } from "../python/model.ts";
import { withoutItem } from "./item-lists.ts";
import type { Operator } from "./operator.ts";

const VARIANCES = ["covariant", "contravariant"];

/** Makes a variant `TypeVar` invariant, and an invariant one covariant or contravariant. */
export const typeVarVariance: Operator<"TypeVarVariance"> = {
  name: "TypeVarVariance",
  key: "typevar-variance",
  direction: "widen",
  *mutate({ node, site: { role, scope } }) {
    if (role !== "typevar" || node.kind !== "call") return;
    const isOn = (name: string) => {
      const keyword = keywordOf(node, name);
      return keyword !== undefined && textOf(keyword.value, scope) !== "False";
    };
    // Inferred variance cannot be declared too, and unpacked arguments may declare one.
    if (isOn("infer_variance") || node.positional.some(({ kind }) => kind === "star")) return;
    const declared = node.keywords.find(({ name }) => VARIANCES.includes(name) && isOn(name));
    if (declared) yield { text: withoutItem(node, argumentSpans(node), declared, scope), direction: "narrow" };
    else for (const variance of VARIANCES) yield { text: withVariance(node, variance, scope) };
  },
};

function argumentSpans({ positional, keywords }: Call) {
  return [...positional, ...keywords];
}

function withVariance(call: Call, variance: string, scope: Scope): string {
  const between = (start: number, end: number) => textOf({ start, end }, scope);
  const off = keywordOf(call, variance)?.value;
  if (off) return `${between(call.start, off.start)}True${between(off.end, call.end)}`;
  const end = argumentSpans(call).at(-1)?.end ?? call.end;
  return `${between(call.start, end)}, ${variance}=True${between(end, call.end)}`;
}
