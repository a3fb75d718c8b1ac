import { type CiReport, githubAnnotations, jsonReports } from "../ci-formats.ts";
import type { Dialect, Report } from "../dialect.ts";
import { arrowPlace, firstLine, printedLines } from "../printed-text.ts";

const HEADER = /^(?:(?<file>\S.*?):(?<line>\d+):\d+: )?(?<level>error|warning)\[(?<code>[a-z-]+)\]:? (?<message>.*)/;

// Several rules were renamed between releases, so both names are here.
const BROKEN_CODES = new Set([
  "unresolved-reference",
  "unresolved-import",
  "import-not-found",
  "missing-module-member",
  "invalid-syntax",
  "invalid-syntax-in-forward-annotation",
  "invalid-type-form",
  "invalid-legacy-type-variable",
]);
const BROKEN_MESSAGE = /^Module `.*` has no member |^(Too many|No) type arguments? |^Operator `\|` .*`Literal\["/;

export const tyDialect: Dialect = {
  crash: /^(error|fatal)\[panic\]|^thread '.*'.* panicked at /m,
  isMissingImport: ({ code, message }) =>
    /^(unresolved-import|import-not-found)$/.test(code) && !/ has no member /.test(message),
  reports(output, toProjectPath) {
    const all = [...textReports(output), ...githubAnnotations(output, /^ty \((.*)\)$/), ...jsonReports(output)];
    return all.map((report) => tyReport({ ...report, file: toProjectPath(report.file) }));
  },
};

export function tyReport({ file, line, code, message: printed, warning }: CiReport): Report {
  // The formats for CI services repeat the place and the code before the message.
  const message = firstLine(printed).split(`${code}: `).at(-1) ?? "";
  return { file, line, code, message, warning, broken: BROKEN_CODES.has(code) || BROKEN_MESSAGE.test(message) };
}

/** The `full` and `concise` formats. */
function textReports(output: string): CiReport[] {
  const lines = printedLines(output);
  return lines.flatMap((printed, index) => {
    const { file, line, level, code = "", message = "" } = HEADER.exec(printed)?.groups ?? {};
    const place = file ? { file, line: Number(line) } : level && arrowPlace(lines, index);
    return place ? [{ ...place, code, message, warning: level === "warning" }] : [];
  });
}
