import { readFileSync } from "node:fs";
import { messageOf, UserError } from "../errors.ts";

/** Reads a UTF-8 file without its BOM. `what` names its purpose in an error, such as "baseline file". */
export function readTextFile(path: string, what: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    if (error instanceof TypeError) throw new UserError(`The ${what} ${path} is not UTF-8. Save it as UTF-8.`);
    throw new UserError(`Cannot read the ${what} ${path}: ${messageOf(error)}. Check the path.`);
  }
}

/** With its BOM. Unset where there is no such file, or it cannot be read. */
export function textOnDisk(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}
