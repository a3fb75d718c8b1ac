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
