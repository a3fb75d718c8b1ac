import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isFile } from "../python/layout.ts";

/** Whether `requires-python`, or Poetry's `python`, admits a version before 3.10. */
export function predatesPipes(root: string): boolean {
  const path = join(root, "pyproject.toml");
  return isFile(path) && /^(requires-)?python\s*=\s*["'][>^~=\s]*3\.\d(?!\d)/m.test(readFileSync(path, "utf8"));
}
