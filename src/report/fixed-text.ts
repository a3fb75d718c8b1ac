import type { Finding } from "../results/model.ts";
import { codeLine } from "./finding-parts.ts";
import { findingHeading, signOf } from "./finding-text.ts";
import type { Screen } from "./screen.ts";

/** What `fix` has done: the place, the rule and the advice of each finding. */
export function fixedText(applied: readonly Finding[], screen: Screen): string {
  const lines = applied.flatMap((finding) => [
    ...findingHeading(finding, screen),
    ...screen.prose(`Fixed: ${finding.advice || finding.message}`, { indent: 2, colour: "green" }),
  ]);
  return lines.join("\n");
}

/** A patch for reading in a terminal, as opposed to applying. */
export function patchText(patch: string, screen: Screen): string {
  return patch.replace(/[^\n]+/g, (line) =>
    screen.paint(codeLine(line), /^(--- "?a|\+\+\+ "?b)\//.test(line) ? "bold" : signOf(line)),
  );
}
