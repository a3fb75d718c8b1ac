import { concreteParameter } from "./concrete-parameter.ts";
import { hiddenMember } from "./hidden-member.ts";
import { needlessAny } from "./needless-any.ts";
import { needlessCast } from "./needless-cast.ts";
import { needlessIgnore } from "./needless-ignore.ts";
import type { Rule } from "./rule.ts";
import { unusedMember } from "./unused-member.ts";
import { weakenedAnnotation } from "./weakened-annotation.ts";

export const RULES: readonly Rule[] = [
  hiddenMember,
  weakenedAnnotation,
  unusedMember,
  needlessAny,
  needlessIgnore,
  needlessCast,
  concreteParameter,
];
