import { dirname, isAbsolute, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { stringify } from "smol-toml";
import { isTable, type Table } from "../../table.ts";
import type { Mirror } from "./mirror.ts";
import type { Setup } from "./setup.ts";

/** The server then shows the errors of the listed files and no others, and looks for imports only where it is told. */
const FIXED = {
  "project-excludes": [],
  "disable-project-excludes-heuristics": true,
  "use-ignore-files": false,
  "skip-lsp-config-indexing": false,
  "disable-type-errors-in-ide": false,
  "skip-interpreter-query": true,
};
/** Ways to find the interpreter, and another spelling of `site-packages-path`. */
const DROPPED = /^(python.interpreter|fallback.python.interpreter|conda.environment|site.package.path)/;

/** The mirror's configuration takes the place of the project's, which `values` are. */
export function configure(mirror: Mirror, values: Table, setup: Setup): string {
  const twins = (paths: readonly string[]) => paths.map((path) => mirror.twinOf(path));
  const own: Table = {
    ...FIXED,
    "project-includes": twins(setup.files).map((path) => path.replace(/[*?[\]]/g, "[$&]")),
    "python-version": setup.settings["python-version"],
    "python-platform": setup.settings["python-platform"],
    // An absolute path or an editable install would lead back to the unedited project.
    "search-path": twins(setup.searchPath),
    "site-packages-path": twins(setup.sitePackages),
  };
  const kept = Object.entries(values).filter(([key]) => !DROPPED.test(key) && !(key.replaceAll("_", "-") in own));
  const path = join(dirname(setup.configurationPath), "pyrefly.toml");
  mirror.write(path, stringify({ ...Object.fromEntries(kept), ...own }));
  return mirror.twinOf(path);
}

/** The first thing in which pyrefly's account of the mirror is not that of the project, with each path's twin. */
export function differenceBetween(project: Setup, mirrored: Setup, mirror: Mirror): string | undefined {
  const moved = (value: unknown): unknown => {
    if (typeof value === "string") return isAbsolute(value) ? mirror.twinOf(value) : value;
    if (isTable(value)) return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, moved(inner)]));
    return Array.isArray(value) ? value.map(moved) : value;
  };
  const [expected, found] = [project, mirrored].map(({ settings, configurationPath: _, ...paths }): Table => {
    return { ...settings, ...FIXED, "project-includes": [], ...paths };
  });
  const differs = (key: string) => !isDeepStrictEqual(moved(expected?.[key]), found?.[key]);
  return Object.keys({ ...expected, ...found }).find(differs);
}
