import { isTable } from "../../table.ts";
import { optionValues } from "../configuration.ts";
import type { Ignores } from "../kind.ts";

/** For each tag, the rule that reports a needless comment. Both are on by default. */
const RULES = { type: "unused-type-ignore-comment", ty: "unused-ignore-comment" };

export const tyIgnores: Ignores = {
  tags: Object.keys(RULES),
  unreported(args, [configuration]) {
    const { rules, analysis } = configuration?.values ?? {};
    const isOff = (rule: string) =>
      optionValues(args, "--ignore").includes(rule) || (isTable(rules) && rules[rule] === "ignore");
    const heedsType = !isTable(analysis) || analysis["respect-type-ignore-comments"] !== false;
    return Object.entries(RULES).flatMap(([tag, rule]) => (isOff(rule) && (heedsType || tag !== "type") ? tag : []));
  },
};
