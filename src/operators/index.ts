import { addOptional } from "./add-optional.ts";
import type { Operator } from "./operator.ts";
import { removeLiteralMember } from "./remove-literal-member.ts";
import { removeOptional } from "./remove-optional.ts";
import { removeUnionMember } from "./remove-union-member.ts";
import { swapIteratorGenerator } from "./swap-iterator-generator.ts";
import { typeVarVariance } from "./typevar-variance.ts";
import { widenContainerType } from "./widen-container-type.ts";
import { widenType } from "./widen-type.ts";

export const OPERATORS: readonly Operator[] = [
  removeUnionMember,
  removeLiteralMember,
  removeOptional,
  addOptional,
  widenType,
  widenContainerType,
  swapIteratorGenerator,
  typeVarVariance,
];
