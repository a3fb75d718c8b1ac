import type { FunctionDefinition } from "../model.ts";
import { childOf, nodeOf, ownNodesOf, type Syntax, sourceOf } from "../syntax.ts";
import type { Lead } from "./way.ts";

/** `inside` asks for what is in the returned value, which for a generator is what it yields. */
export function returnLeads(definition: FunctionDefinition, inside: boolean): Lead[] {
  const body = childOf(nodeOf(definition), "body") as Syntax;
  const own = ownNodesOf(body);
  const yields = own.filter(({ type }) => type === "yield");
  if (yields.length > 0) {
    return yields.map((at) => {
      if (!inside) return { at, does: "makes it a generator" };
      const delegates = /^yield\s+from\b/.test(sourceOf(at));
      return delegates ? { at, does: "yields from another iterator" } : { at, by: "yield", value: at.children[0] };
    });
  }
  const returns = own.flatMap((at): Lead[] =>
    at.type === "return_statement" ? [{ at, by: "return", value: at.children[0] }] : [],
  );
  if (alwaysLeaves(body)) return returns;
  return [...returns, { at: body.children.at(-1) ?? body, does: "can reach the end without a `return`" }];
}

/** By its shape alone. Types that rule out the end, such as those of an exhaustive `match`, may be wrong. */
function alwaysLeaves(node: Syntax | undefined): boolean {
  const clauses = (type: RegExp) => node?.children.filter((child) => type.test(child.type)) ?? [];
  const leaves = ({ children }: Syntax) => alwaysLeaves(children.findLast(({ type }) => type === "block"));
  switch (node?.type) {
    case "return_statement":
    case "raise_statement":
      return true;
    case "block":
      return node.children.some(alwaysLeaves);
    case "with_statement":
      return leaves(node);
    case "if_statement":
      return clauses(/^else_clause$/).length > 0 && [node, ...clauses(/_clause$/)].every(leaves);
    case "try_statement":
      return [node, ...clauses(/^else_clause$/)].some(leaves) && clauses(/^except/).every(leaves);
    case "match_statement": {
      const cases = childOf(node, "body")?.children ?? [];
      return cases.every(leaves) && cases.some((clause) => /^case\s+_\s*:/.test(sourceOf(clause)));
    }
    case "while_statement":
      return node.children[0]?.type === "true" && !ownNodesOf(node).some(({ type }) => type === "break_statement");
    default:
      return false;
  }
}
