import type { Settings } from "../config/settings.ts";
import { OPERATORS } from "../operators/index.ts";
import type { HeldBack, Mutant, Results } from "../results/model.ts";

/** Whether the annotation admits fewer values afterwards. Another program's results may give only the operator. */
export function narrows({ operator, change }: Mutant): boolean {
  return (change ?? OPERATORS.find(({ name }) => name === operator))?.direction === "narrow";
}

/** Stored results remember it, so that a report needs no configuration. */
export function isApplication({
  settings,
  results,
}: {
  settings: Pick<Settings, "application">;
  results: Results;
}): boolean {
  return settings.application || results.plan?.application === true;
}

/** Why no rule need look at this survivor, given where it stands; unset for a candidate. */
export function heldBackByPlace(mutant: Mutant, application: boolean): HeldBack | undefined {
  const { place } = mutant;
  if (place?.role === "typevar") return { kind: "not-relied-on" };
  if (place?.contract !== undefined) return { kind: "set-elsewhere" };
  if (!narrows(mutant)) return place?.role === "parameter" ? undefined : { kind: "not-relied-on" };
  const isInput = place?.role === "parameter" || place?.role === "field";
  return isInput && place.public && !application ? { kind: "public-input" } : undefined;
}

/** Lower is better. A return that misleads all its callers comes before a variable that misleads one function. */
export function rankOf(mutant: Mutant): number {
  const { operator, place, change } = mutant;
  if (!narrows(mutant)) return operator === "WidenType" ? 5 : 4;
  if (change?.stillHandledBy !== undefined) return 2;
  if (place?.role === "return") return operator === "RemoveOptional" ? 0 : 1;
  return place?.role === "variable" ? 3 : 2;
}
