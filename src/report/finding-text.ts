import stringWidth from "string-width";
import { cite } from "../results/evidence.ts";
import type { Evidence, Finding, Results } from "../results/model.ts";
import { changedLines, isMatterOfTaste, markedSource, placeOfFinding } from "./finding-parts.ts";
import { oneLine } from "./markdown.ts";
import type { Colour, Screen } from "./screen.ts";

const INDENT = 2;
const EVIDENCE_SHOWN = 5;

/** One finding in a terminal: where and which rule, the advice and why, the source, the evidence, the edit. */
export function findingText(finding: Finding, results: Results, screen: Screen, most = EVIDENCE_SHOWN): string[] {
  const { advice = "", message, evidence } = finding;
  const lead = message.startsWith(advice) ? advice : "";
  const diff = changedLines(finding, screen.width - 2 * INDENT);
  return [
    ...findingHeading(finding, screen),
    ...screen.prose(lead, { indent: INDENT, colour: "bold" }),
    ...screen.prose(message.slice(lead.length), { indent: INDENT }),
    ...sourceText(finding, results, screen),
    ...evidenceText(evidence, screen, { indent: INDENT, most }),
    ...(diff.length > 0 ? screen.prose("Edit:", { indent: INDENT, colour: "dim" }) : []),
    ...diff.map((line) => screen.paint(" ".repeat(2 * INDENT) + line, signOf(line))),
  ];
}

/** A place is never broken, so that a terminal can make a link of it. */
export function findingHeading(finding: Finding, screen: Screen): string[] {
  const [place, rule] = [placeOfFinding(finding), oneLine(finding.rule)];
  const parts = [screen.paint(place, "bold"), screen.paint(rule, colourOf(finding))];
  return stringWidth(`${place} ${rule}`) <= screen.width ? [parts.join(" ")] : [parts[0] ?? "", `  ${parts[1]}`];
}

function sourceText(finding: Finding, results: Results, screen: Screen): string[] {
  const gutter = `${" ".repeat(INDENT)}${finding.line} | `;
  const [source, carets] = markedSource(finding, results, screen.width - gutter.length);
  return [
    ...(source === undefined ? [] : [screen.paint(gutter, "dim") + screen.paint(source)]),
    ...(carets === undefined
      ? []
      : [screen.paint("| ".padStart(gutter.length), "dim") + screen.paint(carets, colourOf(finding))]),
  ];
}

export function evidenceText(
  evidence: readonly Evidence[],
  screen: Screen,
  { indent, most }: { readonly indent: number; readonly most: number },
): string[] {
  const items = evidence.slice(0, most).map((item) => `${cite(item)}${item.type && `: ${item.type}`}`);
  if (evidence.length > most) items.push(`and ${evidence.length - most} more`);
  if (items.length === 0) return [];
  return [
    ...screen.prose("Evidence:", { indent, colour: "dim" }),
    ...items.flatMap((item) => screen.prose(item, { indent: indent + 2, hanging: 2 })),
  ];
}

export function signOf(diffLine: string): Colour | undefined {
  if (diffLine.startsWith("-")) return "red";
  return diffLine.startsWith("+") ? "green" : undefined;
}

function colourOf(finding: Finding): Colour {
  return isMatterOfTaste(finding) ? "cyan" : "yellow";
}
