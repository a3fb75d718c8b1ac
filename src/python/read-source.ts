import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { messageOf } from "../errors.ts";
import { MAX_SOURCE_BYTES } from "./limits.ts";
import { UnreadableSource } from "./parser.ts";

/** The BOM stays, so that the text can be written back byte for byte. */
export function readSource(path: string): string | UnreadableSource {
  try {
    if (statSync(path).size > MAX_SOURCE_BYTES) {
      return new UnreadableSource(
        `the file is over the limit of ${MAX_SOURCE_BYTES / 1e6} MB. Add it to excluded-modules.`,
      );
    }
    const bytes = readFileSync(path);
    // UTF-16 without a BOM is valid UTF-8, full of NULs.
    if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
    return new UnreadableSource("the file is not UTF-8 text, or holds NUL bytes. Save it as UTF-8 to have it mutated.");
  } catch (error) {
    return new UnreadableSource(`the file cannot be read: ${messageOf(error)}.`);
  }
}
