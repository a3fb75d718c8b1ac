import { type FindingSettings, findingsOf } from "../findings/findings.ts";
import { sourceLineOf } from "../findings/source-lines.ts";
import { errorLine } from "../listing.ts";
import { cite } from "../results/evidence.ts";
import type { Finding, Mutant, Results } from "../results/model.ts";
import { placeName } from "../results/place-name.ts";
import { evidenceText, findingText } from "./finding-text.ts";
import { oneLine } from "./markdown.ts";
import { whyNoFinding } from "./outline.ts";
import { type Colour, paragraphs, type Screen } from "./screen.ts";

/** What `show` was asked about. */
export interface Subject {
  readonly findings: readonly Finding[];
  readonly mutants: readonly Mutant[];
}

const ALL = Number.POSITIVE_INFINITY;
const JUDGES = { command: "test-command", resident: "the resident checker", reuse: "an earlier run" };
const COLOURS: Partial<Record<Mutant["status"], Colour>> = { killed: "green", survived: "yellow" };

/** Each finding with all its evidence, then each edit that was tried there and what came of it. */
export function explanation(subject: Subject, results: Results, settings: FindingSettings, screen: Screen): string {
  const reported = new Set(findingsOf(results, settings));
  const aboutFinding = (finding: Finding) => [
    ...findingText(finding, results, screen, ALL),
    ...screen.prose(standingOf(finding, reported.has(finding)), { indent: 2, colour: "dim" }),
  ];
  const blocks = subject.mutants.flatMap((mutant, index) => {
    const isNewPlace = index === 0 || headingOf(mutant) !== headingOf(subject.mutants[index - 1] ?? mutant);
    const heading = [
      ...screen.prose(headingOf(mutant), { colour: "bold", hanging: 2 }),
      ...screen.prose(sourceLineOf(mutant), { indent: 2, hanging: 2, colour: "dim" }),
    ];
    return [isNewPlace ? heading : [], mutantText(mutant, results, screen)];
  });
  return paragraphs([...subject.findings.map(aboutFinding), ...blocks]);
}

function standingOf({ id, patch }: Finding, isReported: boolean): string {
  return [
    `Finding ${id}.`,
    patch === undefined ? "It has no safe edit." : "",
    isReported ? "" : "It is not reported: its rule is off, or the baseline file accepts it.",
  ].join(" ");
}

function headingOf(mutant: Mutant): string {
  return `${cite(mutant)} ${mutant.place ? placeName(mutant.place, (name) => `\`${name}\``) : ""}`;
}

function mutantText(mutant: Mutant, results: Results, screen: Screen): string[] {
  const { id, operator, original, mutated, status, judgedBy, errors = [], note = "", heldBack } = mutant;
  const detail = (text: string, colour?: Colour) => screen.prose(text, { indent: 4, colour });
  return [
    ...screen.prose(`${status}: \`${oneLine(original)}\` → \`${oneLine(mutated)}\``, {
      indent: 2,
      hanging: 2,
      colour: COLOURS[status],
    }),
    ...errors.flatMap((error) => screen.prose(errorLine(error), { indent: 4, hanging: 2 })),
    ...detail(note),
    ...detail(status === "survived" ? `The checker still passes. ${outcomeOf(mutant, results)}` : ""),
    ...evidenceText(heldBack?.evidence ?? [], screen, { indent: 4, most: ALL }),
    ...detail(`Mutant ${id}, ${operator}${judgedBy ? `, judged by ${JUDGES[judgedBy]}` : ""}.`, "dim"),
  ];
}

function outcomeOf({ id, heldBack }: Mutant, { findings = [] }: Results): string {
  const finding = findings.find(({ mutants }) => mutants.includes(id));
  if (finding) return `Finding ${finding.id} (${finding.rule}) rests on that.`;
  if (heldBack === undefined) return "No rule has made a finding of that.";
  return `That is no finding${heldBack.why ? `: ${heldBack.why}` : ""}. ${whyNoFinding(heldBack)}`;
}
