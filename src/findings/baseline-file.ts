import * as z from "zod/mini";
import { messageOf, UserError } from "../errors.ts";
import { writeWhole } from "../system/safe-write.ts";
import { readTextFile } from "../system/text-file.ts";

// The Python tool `typemut` reads and writes this file too, so it is written as Python's json module would write it.

const KEYS = ["file", "operator", "original", "mutated", "source"] as const;
const text = z.string();
const entrySchema = z.strictObject({ file: text, operator: text, original: text, mutated: text, source: text });
const ADVICE = "Mend it, or delete it and make it again with --update-baseline.";

/** Excuses one survivor. */
export type Entry = z.output<typeof entrySchema>;

export function entryKey(entry: Entry): string {
  return JSON.stringify(KEYS.map((key) => entry[key]));
}

export function readEntries(path: string): Entry[] {
  const items = parseJson(path);
  if (!Array.isArray(items)) throw new UserError(`The baseline file ${path} must hold a JSON array. ${ADVICE}`);
  return items.map((item, index) => {
    const entry = entrySchema.safeParse(item).data;
    if (entry) return entry;
    throw new UserError(
      `Item ${index + 1} of the baseline file ${path} must have exactly the keys ${KEYS.join(", ")}, ` +
        `each a string. ${ADVICE}`,
    );
  });
}

function parseJson(path: string): unknown {
  const json = readTextFile(path, "baseline file");
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UserError(
      `The baseline file ${path} is not valid JSON (${messageOf(error).replace(/\s+/g, " ")}). ${ADVICE}`,
    );
  }
}

export function writeEntries(path: string, entries: readonly Entry[]): void {
  const json = JSON.stringify(entries.toSorted(compareEntries), [...KEYS], 2);
  const ascii = json.replace(/[\x7f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  writeWhole(path, `${ascii}\n`, { what: "the baseline file" });
}

/** UTF-8 bytes sort by code point, as Python's strings do. JavaScript's own order puts an emoji before U+FF01. */
function compareEntries(a: Entry, b: Entry): number {
  const key = KEYS.find((candidate) => a[candidate] !== b[candidate]);
  return key === undefined ? 0 : Buffer.compare(Buffer.from(a[key]), Buffer.from(b[key]));
}
