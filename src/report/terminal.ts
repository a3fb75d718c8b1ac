import type { Finding, Results } from "../results/model.ts";
import { type Tally, tally } from "../results/tally.ts";
import { codeLine } from "./finding-parts.ts";
import { findingText } from "./finding-text.ts";
import { oneLine } from "./markdown.ts";
import { type Outline, outlineOf, type ReportSettings, type Section, type Style } from "./outline.ts";
import { counted, scoreCell, statusCounts } from "./score.ts";
import { paragraphs, Screen } from "./screen.ts";

export interface TerminalOptions {
  readonly screen?: Screen;
  /** Lists the survivors that are no finding, all that was not judged, and each file's score. */
  readonly survivors?: boolean | undefined;
  /** A sentence on what the command has done, to stand before the counts. */
  readonly outcome?: string;
  /** The command to type next. */
  readonly next?: string | undefined;
}

const GAPS_SHOWN = 3;
const STYLE: Style = { quote: (text) => `\`${oneLine(text)}\``, sentence: (text) => text };

/** The findings, then whatever else needs attention, and last the counts, the score and what to type next. */
export function terminalReport(results: Results, settings: ReportSettings, options: TerminalOptions = {}): string {
  const { screen = new Screen(), survivors = false, outcome = "", next } = options;
  const outline = outlineOf(results, settings, STYLE);
  const { findings } = outline;
  const isMixed = findings.some(({ title }) => title !== "Findings");
  const isEmpty = results.mutants.length === 0;
  const closing = [
    ...screen.prose(outcome, { colour: "bold" }),
    ...(isEmpty && findings.length === 0 ? [] : screen.prose(countsLine(outline), { colour: "bold" })),
    ...screen.prose(
      isEmpty ? (results.plan?.emptyReason ?? "There are no mutants.") : scoreLine(tally(results.mutants), outline),
    ),
    // Unbroken, so that it can be copied.
    ...(next === undefined ? [] : [`Next: ${screen.paint(codeLine(next), "cyan")}`]),
  ];
  return paragraphs([
    ...findings.flatMap(({ title, items }) => [
      isMixed ? screen.prose(`${title} (${items.length})`, { colour: "bold" }) : [],
      ...items.map((finding) => findingText(finding, results, screen)),
    ]),
    ...[...outline.unaccepted, ...(survivors ? outline.otherSurvivors : [])].map((part) => sectionText(part, screen)),
    ...outline.gaps.map((section) => sectionText(section, screen, survivors ? undefined : GAPS_SHOWN)),
    ...results.notices.map((notice) => screen.prose(`Note: ${notice}`)),
    survivors && !isEmpty ? fileTable(outline, screen) : [],
    closing,
  ]);
}

function sectionText({ title, lead = "", count, items }: Section, screen: Screen, most = items.length): string[] {
  const rest = items.length > most ? [`and ${items.length - most} more, which --survivors lists`] : [];
  return [
    ...screen.prose(`${title} (${count})`, { colour: "bold" }),
    ...screen.prose(lead, { indent: 2, colour: "dim" }),
    ...[...items.slice(0, most), ...rest].flatMap((item) =>
      // Without its quotes, a terminal makes the leading location a link.
      screen.prose(item.replace(/^`([^`]*)`/, "$1"), { indent: 2, hanging: 2 }),
    ),
  ];
}

function fileTable({ files }: Outline, screen: Screen): string[] {
  const row = (file: string, ...cells: unknown[]) => `${cells.map((cell) => `${cell}`.padStart(8)).join(" ")}  ${file}`;
  return [
    screen.paint(row("File", "Killed", "Survived", "Score"), "bold"),
    ...files.map(({ file, counts }) =>
      screen.paint(row(oneLine(file), counts.killed, counts.survived, scoreCell(counts))),
    ),
  ];
}

function countsLine({ findings, otherSurvivors }: Outline): string {
  const all: Finding[] = findings.flatMap(({ items }) => items);
  const fixable = all.filter(({ patch }) => patch !== undefined).length;
  const others = otherSurvivors.reduce((sum, { count }) => sum + count, 0);
  const found = all.length === 0 ? "No findings" : `${counted(all.length, "finding")} (${fixable} with an edit)`;
  return `${found}${others > 0 ? `, ${counted(others, all.length === 0 ? "survivor" : "other survivor")}` : ""}.`;
}

function scoreLine(total: Tally, { accepted }: Outline): string {
  const score = total.score === undefined ? "No score" : `Score: ${scoreCell(total)}`;
  const excused = accepted > 0 ? ` The baseline file accepts ${counted(accepted, "survivor")}.` : "";
  return `${score} (${statusCounts(total)}).${excused}`;
}
