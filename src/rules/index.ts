import { concreteParameter } from "./concrete-parameter.ts";
import type { Rule } from "./rule.ts";
import { unusedMember } from "./unused-member.ts";

export const RULES: readonly Rule[] = [unusedMember, concreteParameter];
