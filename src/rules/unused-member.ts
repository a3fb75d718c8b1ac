import { narrows } from "./candidates.ts";
import { claimsUnlessDoubted } from "./doubted.ts";
import type { Rule } from "./rule.ts";
import { whereNoneIsAllowed } from "./strict-none.ts";
import { unfedUnions } from "./unfed-unions.ts";

/** A union member or `Literal` value never gets here. */
export const unusedMember: Rule = {
  name: "unused-member",
  async examine(examination) {
    const survivors = examination.survivors.filter(narrows);
    const unfed = unfedUnions(examination.results.mutants);
    const lenient = await whereNoneIsAllowed(survivors, examination);
    return claimsUnlessDoubted(survivors, examination, (mutant) => {
      if (unfed.has(mutant)) return "untyped-value";
      return lenient.has(mutant) ? "none-allowed" : undefined;
    });
  },
};
