const FEW = 3;

/** Indented lines for a message, the first `most` of them. */
export function listed(items: readonly string[], most = 30): string {
  const more = items.length > most ? [`... and ${items.length - most} more`] : [];
  return [...items.slice(0, most), ...more].map((item) => `  ${item}`).join("\n");
}

export function errorLine({
  file,
  line,
  code,
  message,
}: {
  file: string;
  line: number;
  code: string;
  message: string;
}): string {
  return `${file ? `${file}:${line}: ` : ""}${message}${code ? ` [${code}]` : ""}`;
}

/** A list of any length, short enough for a sentence: `a, b, c and 9 more`. */
export function firstFew(items: readonly string[]): string {
  const more = items.length > FEW ? ` and ${items.length - FEW} more` : "";
  return items.slice(0, FEW).join(", ") + more;
}
