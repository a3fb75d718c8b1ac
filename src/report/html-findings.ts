import { cite } from "../results/evidence.ts";
import type { Finding, Results } from "../results/model.ts";
import { changedLines, MAX_MESSAGE_LENGTH, markedSource, placeOfFinding } from "./finding-parts.ts";
import { oneLine } from "./markdown.ts";
import { counted } from "./score.ts";

const SOURCE_WIDTH = 110;
const MAX_EVIDENCE = 100;
/** More would push the files and their scores off the first screen. */
const MOST_UNFOLDED = 3;

export const FINDINGS_STYLE = `
body { margin: 0 }
#findings { max-width: 64rem; margin: 0 auto; padding: 1.5rem 0 .5rem; font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
@media (max-width: 64rem) { #findings { padding-inline: 1rem } }
@media (min-width: 80rem) { #findings { max-width: 80rem } }
@media (min-width: 96rem) { #findings { max-width: 96rem } }
#findings h1 { font-size: 1.5rem; margin: 0 0 .5rem }
#findings details { border-top: 1px solid #8884; padding: .4rem 0 }
#findings details > :not(summary) { margin: .5rem 0 .5rem 1.1rem }
#findings summary { cursor: pointer }
#findings pre { background: #8881; padding: .5rem; overflow-x: auto }
#findings code { background: #8882; padding: 0 .2em; border-radius: .2em }
#findings small { opacity: .7 }
#findings del, #findings ins { text-decoration: none; background: #f003 }
#findings ins { background: #0c03 }
`;

/** The findings above the viewer, which knows only mutants. Each shows its advice, and unfolds to its proof and edit. */
export function findingsHtml(findings: readonly Finding[], results: Results): string {
  const items = findings.map((finding) => findingHtml(finding, results, findings.length <= MOST_UNFOLDED));
  const title = findings.length === 0 ? "No findings" : counted(findings.length, "finding");
  return `<section id="findings">\n<h1>${title}</h1>\n${items.join("\n")}\n</section>`;
}

function findingHtml(finding: Finding, results: Results, isOpen: boolean): string {
  const { rule, message, advice, evidence } = finding;
  const lead = advice && message.startsWith(advice) ? advice : message;
  const cited = evidence
    .slice(0, MAX_EVIDENCE)
    .map((item) => `<li>${escaped(oneLine(cite(item)))} ${item.type && `<code>${escaped(oneLine(item.type))}</code>`}`);
  const diff = changedLines(finding, SOURCE_WIDTH).map((line) => {
    const tag = line.startsWith("-") ? "del" : "ins";
    return `<${tag}>${escaped(line)}</${tag}>`;
  });
  const block = (tag: string, lines: readonly string[]) =>
    lines.join("") ? `<${tag}>${lines.join("\n")}</${tag}>` : "";
  return [
    `<details${isOpen ? " open" : ""}><summary><b>${escaped(placeOfFinding(finding))}</b>`,
    `<small>${escaped(oneLine(rule))}</small> ${sentences(lead)}</summary>`,
    block("p", [sentences(message.slice(lead.length))]),
    block("pre", markedSource(finding, results, SOURCE_WIDTH).map(escaped)),
    block("ul", cited),
    block("pre", diff),
    "</details>",
  ].join("\n");
}

function sentences(text: string): string {
  return escaped(oneLine(text, MAX_MESSAGE_LENGTH)).replace(/`([^`]+)`/g, "<code>$1</code>");
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
