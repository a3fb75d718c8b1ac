import { narrows } from "./candidates.ts";
import { claimsUnlessDoubted } from "./doubted.ts";
import type { Rule } from "./rule.ts";

/** The function only reads this container, so an abstract type would do. */
export const concreteParameter: Rule = {
  name: "concrete-parameter",
  examine: async (examination) =>
    claimsUnlessDoubted(
      examination.survivors.filter((mutant) => !narrows(mutant)),
      examination,
    ),
};
