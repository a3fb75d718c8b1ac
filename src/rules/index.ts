import { concreteParameter } from "./concrete-parameter.ts";
import { needlessCast } from "./needless-cast.ts";
import { needlessIgnore } from "./needless-ignore.ts";
import type { Rule } from "./rule.ts";
import { unusedMember } from "./unused-member.ts";

export const RULES: readonly Rule[] = [unusedMember, needlessIgnore, needlessCast, concreteParameter];
