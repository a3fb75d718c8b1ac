import type { Mutation } from "../operators/mutation.ts";
import type { Expression } from "../python/expression.ts";
import type { Site } from "../python/model.ts";

/** Rules are shown by `init --explain`. Write them as "name: reason", such as "fastapi: route handler". */
export type Rule = string;

/** A claimed annotation is the plugin's alone: no later plugin claims it, and the ignore tables leave it. */
export type Claim =
  | { readonly skip: Rule }
  /** The operators take this part of the annotation for the whole, so AddOptional goes inside it too. */
  | { readonly inner: Expression };

export interface Plugin {
  claim?(site: Site): Claim | undefined;
  /** Asked about every mutant, whether or not this plugin claimed its annotation. */
  drop?(site: Site, mutation: Mutation): Rule | undefined;
}
