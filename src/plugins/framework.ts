import type { Plugin } from "../filters/plugin.ts";

export interface Framework {
  /** The top-level packages whose import shows that a file uses it. */
  readonly packages: readonly string[];
  /** Asked in order; the first claim on an annotation holds. */
  readonly rules: readonly Plugin[];
}

/** Globs for names that a package gives from its top or from any of its modules: `a.X` and `a.*.X`. */
export function namesIn(packageName: string, ...names: readonly string[]): string[] {
  return names.flatMap((name) => [`${packageName}.${name}`, `${packageName}.*.${name}`]);
}
