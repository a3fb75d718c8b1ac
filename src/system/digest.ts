import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

export function digest(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}

export function digestOfTexts(texts: ReadonlyMap<string, string>): string {
  return digest(JSON.stringify([...texts]));
}

/** Unset where there is no such file. */
export function digestOfFile(path: string): string | undefined {
  try {
    return digest(readFileSync(path));
  } catch {
    return undefined;
  }
}
