import picocolors from "picocolors";
import stringWidth from "string-width";
import { inert } from "../log.ts";
import { fitting, MAX_MESSAGE_LENGTH } from "./finding-parts.ts";
import { oneLine } from "./markdown.ts";

export type Colour = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

/** For a pipe or a log. */
const DEFAULT_WIDTH = 100;
const LEAST_WIDTH = 30;

/** Lays out text for a terminal. Each line is made inert before it is coloured, so the only control codes are ours. */
export class Screen {
  readonly width: number;
  readonly #colours: ReturnType<typeof picocolors.createColors>;

  constructor({ width, coloured = false }: { width?: number | undefined; coloured?: boolean } = {}) {
    this.width = Math.max(LEAST_WIDTH, width || DEFAULT_WIDTH);
    this.#colours = picocolors.createColors(coloured);
  }

  /** One line, or a part of one, that is not wrapped. */
  paint(text: string, colour?: Colour): string {
    return colour ? this.#colours[colour](inert(text)) : inert(text);
  }

  /** Sentences, broken between words. Lines after the first are indented by `hanging` more. */
  prose(text: string, { indent = 0, hanging = 0, colour }: Layout = {}): string[] {
    // Code between backticks stays on one line where it can.
    const room = this.width - indent - hanging;
    const words = (inert(oneLine(text, MAX_MESSAGE_LENGTH)).match(/(?:`[^`]*`|\S)+/g) ?? [])
      .flatMap((word) => (stringWidth(word) > room ? word.split(" ") : word))
      .flatMap((word) => pieces(word, room));
    const lines: string[] = [];
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && stringWidth(longer) <= this.width - indent) lines[lines.length - 1] = longer;
      else lines.push(lines.length > 0 ? " ".repeat(hanging) + word : word);
    }
    return lines.map((line) => " ".repeat(indent) + this.paint(line, colour));
  }
}

interface Layout {
  readonly indent?: number;
  readonly hanging?: number;
  readonly colour?: Colour | undefined;
}

/** Whole if it fits. Each piece leaves a column for the space with which `inert` disarms a line. */
function pieces(text: string, room: number): string[] {
  if (stringWidth(text) <= room) return [text];
  const characters = [...text];
  const parts: string[] = [];
  while (characters.length > 0) parts.push(characters.splice(0, Math.max(1, fitting(characters, room - 1))).join(""));
  return parts;
}

/** Blocks of lines, with a blank line between them. */
export function paragraphs(blocks: readonly (readonly string[])[]): string {
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
