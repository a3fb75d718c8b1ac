import type { OperatorName } from "./index.ts";
import type { Operator, Replacement, Target } from "./operator.ts";

export interface Mutation extends Replacement {
  readonly operator: OperatorName;
  readonly direction: Operator["direction"];
  readonly position: Target;
  readonly madeBy: Operator;
}
