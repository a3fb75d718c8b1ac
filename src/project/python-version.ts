import { readFileSync } from "node:fs";
import { join } from "node:path";
import { foldersAbove, isFile } from "../python/layout.ts";

const METADATA_FILES = ["pyproject.toml", "setup.cfg", "setup.py"];
/** `requires-python`, Poetry's `python`, and setuptools' `python_requires` with a constant of that name. */
const REQUIREMENT =
  /(?:^\s*["']?(?:requires-)?python|^[^#\n]*\b(?:python[_-]requires|requires_python))["']?\s*[=:]\s*(?:\{\s*version\s*=\s*)?["']?([<>=!~^\d][^"'#\n]*)/im;
const CLASSIFIER = /Programming Language :: Python :: 3\.(\d+)/g;

/** The `8` of the oldest Python 3.8 that this file's package supports, by the nearest metadata that says. */
export function oldestPython(root: string, file: string): number | undefined {
  for (const folder of foldersAbove(file)) {
    const texts = METADATA_FILES.map((name) => textAt(join(root, folder, name)));
    const required = texts.flatMap((text) => REQUIREMENT.exec(text)?.[1]?.split("||").map(lowestAdmitted) ?? []);
    const classified = Array.from(texts.join().matchAll(CLASSIFIER), ([, minor]) => Number(minor));
    const minors = required.length > 0 ? required : classified;
    if (minors.length > 0) return Math.min(...minors);
  }
  return undefined;
}

function lowestAdmitted(specifiers: string): number {
  const clauses = [...specifiers.matchAll(/([<>=!~^]*)\s*(\d+)(?:\.(\d+))?[\w.*]*/g)];
  const bounds = clauses.filter(([, operator = "", major]) => major === "3" && !/[<!]/.test(operator));
  return Math.max(0, ...bounds.map(([, , , minor = "0"]) => Number(minor)));
}

/**
 * Whether `requires-python`, or Poetry's `python`, admits a version before 3.10. It decides how mutants are spelled, and
 * so their ids and baseline entries: reading more, as `oldestPython` does, would change those that users have stored.
 */
export function predatesPipes(root: string): boolean {
  return /^(requires-)?python\s*=\s*["'][>^~=\s]*3\.\d(?!\d)/m.test(textAt(join(root, "pyproject.toml")));
}

function textAt(path: string): string {
  return isFile(path) ? readFileSync(path, "utf8") : "";
}
