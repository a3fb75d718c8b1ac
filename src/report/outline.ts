import { unacceptedSurvivors } from "../findings/baseline.ts";
import { type FindingSettings, findingsOf, survivorsWithoutFinding } from "../findings/findings.ts";
import { applyGates, type GateSettings } from "../findings/gates.ts";
import { byFile, groupBy } from "../groups.ts";
import type { Finding, HeldBack, Mutant, Results, Status } from "../results/model.ts";
import { placeName } from "../results/place-name.ts";
import { type Tally, tally } from "../results/tally.ts";
import type { Quote } from "./markdown.ts";
import { counted } from "./score.ts";

// What the summary and the terminal report say. Each lays it out in its own way.

export type ReportSettings = FindingSettings & GateSettings;

/** How a report shows users' text: a name or type, and a sentence. */
export interface Style {
  readonly quote: Quote;
  readonly sentence: (text: string) => string;
}

export interface Section {
  readonly title: string;
  readonly lead?: string;
  /** Of mutants, where one item can stand for several. */
  readonly count: number;
  readonly items: readonly string[];
}

export interface Outline {
  readonly findings: readonly { title: string; items: readonly Finding[] }[];
  /** The survivors that fail the baseline gate. */
  readonly unaccepted: readonly Section[];
  readonly files: readonly { file: string; counts: Tally }[];
  readonly otherSurvivors: readonly Section[];
  readonly gaps: readonly Section[];
  /** Survivors that the baseline file accepts. */
  readonly accepted: number;
}

const MAX_CHANGES_AN_ENTRY = 6;

const OTHER_SURVIVORS: readonly (readonly [kind: string, title: string, lead: string])[] = [
  ["unproven", "Not proven", "The checker passes, but that does not show that the annotation is wrong."],
  ["taste", "Matters of taste", "The other type would do, but is seldom wanted here."],
  [
    "public-input",
    "Public inputs that no checked code uses",
    "A library's users may pass these. In an application, set application = true to make them findings.",
  ],
  ["not-relied-on", "Types that no checked code relies on", "A typed test or caller would pin these down."],
  [
    "set-elsewhere",
    "Types that something else dictates",
    "Overloads, protocols, overrides, frameworks, and members that another member covers.",
  ],
];

const GAPS: readonly (readonly [Status, title: string, lead: string])[] = [
  ["unchecked", "Unchecked", "The checker does not look at these places, so their annotations are never verified."],
  ["error", "Errors", "The mutant was broken code, or the checker crashed. These do not count in the score."],
  ["timeout", "Timeouts", "The checker gave no answer in time. Raise timeout to have these judged."],
  ["pending", "Left pending", 'These were not judged. Run "exec" again, raise max-duration or use shards.'],
];

export function outlineOf(results: Results, settings: ReportSettings, style: Style): Outline {
  const survivors = groupBy(
    survivorsWithoutFinding(results, settings),
    ({ heldBack }) => OTHER_SURVIVORS.find(([kind]) => kind === heldBack?.kind)?.[0] ?? "unproven",
  );
  const unaccepted = unacceptedSurvivors(results, settings);
  const culprits = baselineCulprits(results, settings, unaccepted, style);
  const byStatus = groupBy(results.mutants, ({ status }) => status);
  const skipped = results.skipped.map(
    ({ file, line, reason }) => `${style.quote(line ? `${file}:${line}` : file)} ${style.sentence(reason)}`,
  );
  return {
    findings: filled(findingSections(findingsOf(results, settings))),
    unaccepted: filled([{ title: "Not in the baseline file", count: culprits.length, items: culprits }]),
    files: [...byFile(results.mutants)]
      .map(([file, mutants]) => ({ file, counts: tally(mutants) }))
      .sort((a, b) => b.counts.survived - a.counts.survived),
    otherSurvivors: filled(
      OTHER_SURVIVORS.map(([kind, title, lead]) => ({
        title,
        lead,
        count: survivors.get(kind)?.length ?? 0,
        items: oneEntryADefinition(survivors.get(kind) ?? [], style),
      })),
    ),
    gaps: filled([
      ...GAPS.map(([status, title, lead]) => {
        const mutants = byStatus.get(status) ?? [];
        return { title, lead, count: mutants.length, items: gapItems(mutants, style) };
      }),
      {
        title: "Skipped",
        lead: "These files or regions could not be read, and have no mutants.",
        count: skipped.length,
        items: skipped,
      },
    ]),
    accepted: (byStatus.get("survived")?.length ?? 0) - unaccepted.length,
  };
}

/** What the summary says of all survivors that are held back as this one is. */
export function whyNoFinding({ kind }: HeldBack): string {
  const [, title, lead] = OTHER_SURVIVORS.find(([known]) => known === kind) ?? [];
  return title ? `${title}: ${lead}` : "";
}

function filled<S extends { readonly items: readonly unknown[] }>(sections: readonly S[]): S[] {
  return sections.filter(({ items }) => items.length > 0);
}

function findingSections(findings: readonly Finding[]): Outline["findings"] {
  const changed = findings.filter(({ onChangedLine }) => onChangedLine);
  const others = findings.filter(({ onChangedLine }) => !onChangedLine);
  return [
    { title: "Findings on changed lines", items: changed },
    { title: changed.length > 0 ? "Findings on other lines" : "Findings", items: others },
  ];
}

function baselineCulprits(
  results: Results,
  settings: ReportSettings,
  unaccepted: Mutant[],
  { quote }: Style,
): string[] {
  if (settings.baseline === undefined || settings.updateBaseline || applyGates(results, settings).passed) return [];
  return unaccepted.map((mutant) => `${location(mutant, quote)} ${mutant.operator}: ${changeOf(mutant, quote)}`);
}

function oneEntryADefinition(survivors: readonly Mutant[], { quote, sentence }: Style): string[] {
  const why = ({ heldBack }: Mutant) => (heldBack?.why ? ` (${sentence(heldBack.why)})` : "");
  const definitions = groupBy(survivors, ({ file, line, place }) =>
    JSON.stringify([file, place ? place.definition || place.name : line]),
  );
  return [...definitions.values()].map((mutants) => {
    const changes = mutants
      .slice(0, MAX_CHANGES_AN_ENTRY)
      .map(
        (mutant) =>
          `${mutant.place ? `${placeName(mutant.place, quote)}, ` : ""}${changeOf(mutant, quote)}${why(mutant)}`,
      );
    const rest = mutants.length - changes.length;
    return `${location(mutants[0], quote)} ${changes.join("; ")}${rest > 0 ? `; and ${rest} more` : ""}`;
  });
}

/** One item for each file and reason. */
function gapItems(mutants: readonly Mutant[], { quote, sentence }: Style): string[] {
  return [...groupBy(mutants, ({ file, note }) => JSON.stringify([file, note])).values()].map((group) => {
    const [first] = group;
    const oneLine = group.every(({ line }) => line === first.line);
    const where = oneLine ? location(first, quote) : quote(first.file);
    return `${where} ${counted(group.length, "mutant")}${first.note ? `: ${sentence(first.note)}` : ""}`;
  });
}

function changeOf({ original, mutated }: Mutant, quote: Quote): string {
  return `${quote(original)} → ${quote(mutated)}`;
}

function location({ file, line }: { file: string; line: number }, quote: Quote): string {
  return quote(`${file}:${line}`);
}
