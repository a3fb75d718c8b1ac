/** Each rule's name in `[typemut.rules]` and the results, with its title. Findings are shown in this order. */
export const RULE_TITLES = {
  "hidden-member": "Ignore comment hides a returned value",
  "weakened-annotation": "Annotation says less than it did",
  "unused-member": "Annotation allows something that never occurs",
  "needless-any": "Every value here has a known type",
  "needless-ignore": "Ignore comment silences nothing",
  "needless-cast": "Value already has the type that it is cast to",
  "concrete-parameter": "Parameter asks for more than it uses",
} as const;

export type RuleName = keyof typeof RULE_TITLES;

export const RULE_NAMES = Object.keys(RULE_TITLES) as RuleName[];

/** As `[typemut.rules]` has them. A rule that is not named has its default. */
export type RuleSwitches = Readonly<Record<string, boolean | undefined>>;

/** On real commits, most weakenings were meant, or mended a wrong type. */
const OFF_BY_DEFAULT: RuleName = "weakened-annotation";

export function rulesOn(switches: RuleSwitches): RuleName[] {
  return RULE_NAMES.filter((name) => switches[name] ?? name !== OFF_BY_DEFAULT);
}

/** Its findings are true, but a maintainer may like the code as it is. */
export const MATTER_OF_TASTE: RuleName = "concrete-parameter";

/** Results can name a rule that this release lacks. */
export function titleOfRule(name: string): string {
  return (
    Object.entries(RULE_TITLES).find(([rule]) => rule === name)?.[1] ?? "The type checker passes another annotation"
  );
}
