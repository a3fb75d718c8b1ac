import { addOptional } from "./add-optional.ts";
import type { Operator } from "./operator.ts";
import { removeLiteralMember } from "./remove-literal-member.ts";
import { removeOptional } from "./remove-optional.ts";
import { removeUnionMember } from "./remove-union-member.ts";
import { swapIteratorGenerator } from "./swap-iterator-generator.ts";
import { typeVarVariance } from "./typevar-variance.ts";
import { widenContainerType } from "./widen-container-type.ts";
import { widenType } from "./widen-type.ts";

const ALL = [
  removeUnionMember,
  removeLiteralMember,
  removeOptional,
  addOptional,
  widenType,
  widenContainerType,
  swapIteratorGenerator,
  typeVarVariance,
];

export type OperatorName = (typeof ALL)[number]["name"];

/** In the order in which an annotation's mutants are made. */
export const OPERATORS: readonly Operator<OperatorName>[] = ALL;

export const OPERATOR_NAMES = OPERATORS.map(({ name }) => name);

export const OPERATOR_KEYS = Object.fromEntries(OPERATORS.map(({ name, key }) => [name, key])) as Record<
  OperatorName,
  string
>;
