import type { Diagnostic } from "../results/model.ts";
import type { ShellOutput } from "../system/processes.ts";

const LONGEST_OUTPUT = 1500;

/** Indented lines for a message, the first `most` of them. */
export function listed(items: readonly string[], most = 30): string {
  const more = items.length > most ? [`... and ${items.length - most} more`] : [];
  return [...items.slice(0, most), ...more].map((item) => `  ${item}`).join("\n");
}

export function errorLine({ file, line, code, message }: Diagnostic): string {
  return `${file ? `${file}:${line}: ` : ""}${message}${code ? ` [${code}]` : ""}`;
}

/** The start of what a command printed. */
export function printedBy({ stdout, stderr }: ShellOutput): string {
  const text = `${stdout.trim()}\n${stderr.trim()}`.trim();
  return text.length > LONGEST_OUTPUT ? `${text.slice(0, LONGEST_OUTPUT)} ...` : text;
}
