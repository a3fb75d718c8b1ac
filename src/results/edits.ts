import type { Edit } from "../python/edits.ts";
import type { Mutant } from "./model.ts";

/** The one of a mutant's edits that replaces its annotation. The others add imports. */
export function annotationEditOf({ edits, mutated }: Mutant): Edit | undefined {
  return edits.find(({ start, end, text }) => end > start && text === mutated);
}
