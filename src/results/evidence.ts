import type { Evidence } from "./model.ts";

/** Names a place in a sentence. A report makes a link of it, where it is among the finding's evidence. */
export function cite({ file, line }: Pick<Evidence, "file" | "line">): string {
  return `${file}:${line}`;
}
