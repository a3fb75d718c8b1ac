import { inert } from "../log.ts";
import type { Results } from "../results/model.ts";
import { type Tally, tally } from "../results/tally.ts";
import { oneLine } from "./markdown.ts";
import { type Outline, outlineOf, type ReportSettings, type Section, type Style } from "./outline.ts";
import { counted, scoreCell, statusCounts } from "./score.ts";

const MAX_SENTENCE_LENGTH = 1000;
const STYLE: Style = {
  quote: (text) => `\`${oneLine(text)}\``,
  sentence: (text) => oneLine(text, MAX_SENTENCE_LENGTH),
};

/** The end of the output is what stays on the screen, so the findings and the score come last. */
export function terminalReport(results: Results, settings: ReportSettings): string {
  const outline = outlineOf(results, settings, STYLE);
  const blocks = [
    ...[...outline.otherSurvivors, ...outline.gaps, ...outline.toDo].map(sectionText),
    ...results.notices.map((notice) => `Note: ${STYLE.sentence(notice)}`),
    ...(results.mutants.length === 0
      ? [STYLE.sentence(results.plan?.emptyReason ?? "There are no mutants.")]
      : [fileTable(outline), scoreLine(tally(results.mutants), outline.accepted)]),
  ];
  return inert(blocks.join("\n\n"));
}

function sectionText({ title, lead, items }: Section): string {
  const heading = `${title} (${items.length})${lead ? `. ${lead}` : ""}`;
  // Without its quotes, a terminal makes the leading location a link.
  return [heading, ...items.map((item) => `  ${item.replace(/^`([^`]*)`/, "$1 ")}`)].join("\n");
}

function fileTable({ files }: Outline): string {
  const rows = [
    ["File", "Killed", "Survived", "Score"],
    ...files.map(({ file, counts }) => [oneLine(file), `${counts.killed}`, `${counts.survived}`, scoreCell(counts)]),
  ];
  const width = rows.reduce((widest, [file = ""]) => Math.max(widest, file.length), 0);
  return rows
    .map(([file = "", ...cells]) => file.padEnd(width) + cells.map((cell) => cell.padStart(10)).join(""))
    .join("\n");
}

function scoreLine(total: Tally, accepted: number): string {
  const score = total.score === undefined ? "No score" : `Score: ${scoreCell(total)}`;
  const excused = accepted > 0 ? ` The baseline file accepts ${counted(accepted, "survivor")}.` : "";
  return `${score} (${statusCounts(total)}).${excused}`;
}
