import { inert } from "../log.ts";
import type { Finding, Results } from "../results/model.ts";
import { isMatterOfTaste, MAX_MESSAGE_LENGTH, regionOf, repositoryPath } from "./finding-parts.ts";
import { oneLine } from "./markdown.ts";

/** One line a finding, which the Actions runner turns into an annotation. */
export function workflowCommands(findings: readonly Finding[], results: Results): string[] {
  return findings.map((finding) => {
    const { startLine, startColumn, endLine, endColumn } = regionOf(finding, results);
    const properties = {
      file: repositoryPath(results, finding.file),
      line: startLine,
      endLine,
      // GitHub takes columns only within one line.
      ...(startLine === endLine ? { col: startColumn, endColumn } : {}),
      title: `typemut (${oneLine(finding.rule, 100)})`,
    };
    const list = Object.entries(properties).map(([name, value]) => `${name}=${escaped(`${value}`, /[%\n:,]/g)}`);
    const message = escaped(oneLine(finding.message, MAX_MESSAGE_LENGTH), /%/g);
    return `::${isMatterOfTaste(finding) ? "notice" : "warning"} ${list.join(",")}::${message}`;
  });
}

function escaped(text: string, special: RegExp): string {
  return inert(text).replace(special, (character) => encodeURIComponent(character));
}
