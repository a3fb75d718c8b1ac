/** Each operator's name in results and baselines, with its key in the configuration. */
export const OPERATOR_KEYS = {
  RemoveUnionMember: "remove-union-member",
  RemoveLiteralMember: "remove-literal-member",
  RemoveOptional: "remove-optional",
  AddOptional: "add-optional",
  WidenType: "widen-type",
  WidenContainerType: "widen-container-type",
  SwapIteratorGenerator: "swap-iterator-generator",
  TypeVarVariance: "typevar-variance",
} as const;

export type OperatorName = keyof typeof OPERATOR_KEYS;

export const OPERATOR_NAMES = Object.keys(OPERATOR_KEYS) as OperatorName[];
