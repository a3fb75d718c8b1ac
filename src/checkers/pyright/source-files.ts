import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";

/** pyright's `include` and `exclude`: absolute paths in which `*`, `?` and `**` are wildcards. */
export interface FileSpecs {
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  /** Whether a folder that is a virtual environment is left out. */
  readonly skipEnvironments: boolean;
}

export const DEFAULT_EXCLUDES = ["**/node_modules", "**/__pycache__", "**/.*"];
const ENVIRONMENT_MARKERS = ["bin/activate", "Scripts/activate", "pyvenv.cfg", "conda-meta"];

/** The files that pyright's command line checks. Its language server has no request that lists them. */
export function sourceFiles({ include, exclude, skipEnvironments }: FileSpecs): string[] {
  const excluded = exclude.map(patternOf);
  const found = new Set<string>();
  for (const spec of include) {
    const included = patternOf(spec);
    const start = partBeforeWildcards(spec);
    const seen = new Set<string>();
    const visit = (path: string) => {
      if (excluded.some((pattern) => pattern.test(path))) return;
      const entry = statSync(path, { throwIfNoEntry: false });
      if (entry?.isFile() && (path === start || (/\.pyi?$/.test(path) && included.test(path)))) found.add(path);
      if (!entry?.isDirectory() || seen.has(realpathSync(path))) return;
      seen.add(realpathSync(path));
      if (skipEnvironments && ENVIRONMENT_MARKERS.some((marker) => existsSync(join(path, marker)))) return;
      for (const name of readdirSync(path).sort()) visit(join(path, name));
    };
    visit(start);
  }
  return [...found];
}

function partBeforeWildcards(spec: string): string {
  const parts = spec.split(sep);
  const wild = parts.findIndex((part) => /[*?]/.test(part));
  return wild < 0 ? spec : resolve(parts.slice(0, wild).join(sep) + sep);
}

/** Matches the path and everything under it. Brackets and braces are plain characters, unlike in a glob. */
function patternOf(spec: string): RegExp {
  const separator = `\\${sep}`;
  const parts = spec.split(sep).map((part, index) => {
    if (part === "**") return `(${separator}[^${separator}]+)*?`;
    const literal = part.replace(/[.+^${}()|[\]\\]/g, "\\$&");
    const name = literal.replace(/[*?]/g, (wildcard) => `[^${separator}]${wildcard === "*" ? "*" : ""}`);
    return index === 0 ? name : separator + name;
  });
  return new RegExp(`^${parts.join("")}($|${separator})`);
}
