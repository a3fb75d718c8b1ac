import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { toDotPath } from "zod/v4/core";
import en from "zod/v4/locales/en.js";
import type { Settings } from "../config/settings.ts";
import { messageOf, UserError } from "../errors.ts";
import { writeWhole } from "../system/safe-write.ts";
import { readTextFile } from "../system/text-file.ts";
import { type Results, resultsSchema } from "./model.ts";

export const MAX_RESULTS_BYTES = 256 * 1024 * 1024;
const TOO_LARGE = `over the limit of ${MAX_RESULTS_BYTES / 2 ** 20} MiB. Narrow module-path or the scope.`;

/** The results file that the user named, else the default one. */
export function resultsPathOf({ root }: Pick<Settings, "root">, given?: string): string {
  return resolve(root, given ?? join(".typemut", "results.json"));
}

export function readResults(path: string): Results {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) {
    throw new UserError(`There is no results file at ${path}. Check the path, or make one with "init" or "run".`);
  }
  if (size > MAX_RESULTS_BYTES) throw new UserError(`The results file ${path} is ${TOO_LARGE}`);

  const parsed = resultsSchema.safeParse(parseJson(path), { error: en().localeError, reportInput: true });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = toDotPath(issue?.path ?? []);
  if (where === "version" && typeof issue?.input === "number") {
    throw new UserError(`The results file ${path} has format version ${issue.input}. Upgrade typemut-action.`);
  }
  throw damaged(path, `${where || "the top level"}: ${issue?.message}`);
}

function parseJson(path: string): unknown {
  const text = readTextFile(path, "results file");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw damaged(path, messageOf(error));
  }
}

function damaged(path: string, detail: string): UserError {
  return new UserError(`${path} is not a valid results file (${detail}). Make it again with "init" or "run".`);
}

export function writeResults(path: string, results: Results): void {
  try {
    const json = serialise(results);
    if (json.length > MAX_RESULTS_BYTES) throw new RangeError();
    writeWhole(path, json, { what: "the results file" });
  } catch (error) {
    // Node throws a RangeError of its own past the longest string that it can hold.
    if (error instanceof RangeError) throw new UserError(`The results file ${path} would be ${TOO_LARGE}`);
    throw error;
  }
}

/** One mutant a line, encoded one at a time: a large plan is then never in memory as one string. */
function serialise({ mutants, ...rest }: Results): Buffer {
  const opening = `${JSON.stringify(rest, undefined, 1).replace(/\n}$/, ",")}\n "mutants": [`;
  const lines = mutants.map((mutant, index) => Buffer.from(`${index === 0 ? "" : ","}\n  ${JSON.stringify(mutant)}`));
  return Buffer.concat([Buffer.from(opening), ...lines, Buffer.from("\n ]\n}\n")]);
}
