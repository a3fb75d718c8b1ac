import { stripVTControlCharacters } from "node:util";

/** A checker's output as lines, without colour. */
export function printedLines(text: string): string[] {
  // mypy ends each colour with a character-set switch that Node leaves in.
  return stripVTControlCharacters(text.replaceAll("\u001b(B", "")).split(/\r?\n/);
}

/** The value of a JSON text, or nothing where the text is something else. */
export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The JSON documents in an output that may hold other text too, each on one line or indented between its brackets. */
export function jsonDocuments(output: string): unknown[] {
  const lines = printedLines(output);
  const documents: unknown[] = [];
  let start: number | undefined;
  for (const [index, line] of lines.entries()) {
    if (/^[[{]$/.test(line)) start = index;
    else if (/^[[{]/.test(line)) documents.push(parsedJson(line));
    else if (/^[\]}]/.test(line) && start !== undefined) {
      documents.push(parsedJson([...lines.slice(start, index), line[0]].join("\n")));
      start = undefined;
    }
  }
  return documents;
}

/** The place that Rust-style output gives under a message, as in ` --> src/a.py:1:8`. */
export function arrowPlace(lines: readonly string[], header: number): { file: string; line: number } | undefined {
  const [, file, line] = /^ *--> (.+?):(\d+):\d+$/.exec(lines[header + 1] ?? "") ?? [];
  return file === undefined ? undefined : { file, line: Number(line) };
}

/** Only the first line names an error: the explanation under it differs between output formats. */
export function firstLine(message: string): string {
  return message.split("\n", 1)[0]?.trim() ?? "";
}
