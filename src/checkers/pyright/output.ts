import * as z from "zod/mini";
import type { Dialect, Report } from "../dialect.ts";
import { firstLine, jsonDocuments, printedLines } from "../printed-text.ts";
import type { ToProjectPath } from "../project-paths.ts";

const HEADER = /^ *(?<file>\S.*?\.pyi?)(?::(?<line>\d+):\d+ -|:| -) (?<level>error|warning): (?<message>.*)/;
const RULE = / \((report\w+)\)$/;
/** The lines that explain a message are indented, with no-break spaces among the spaces. */
const EXPLANATION = /^ *\u00a0|^ {4}/;

const jsonOutput = z.object({
  generalDiagnostics: z.array(
    z.object({
      file: z.string(),
      severity: z.string(),
      message: z.string(),
      range: z.optional(z.object({ start: z.object({ line: z.int() }) })),
      rule: z.optional(z.string()),
    }),
  ),
});

const BROKEN_RULES = new Set([
  "reportUndefinedVariable",
  "reportUnboundVariable",
  "reportMissingImports",
  "reportMissingModuleSource",
  "reportMissingTypeStubs",
  "reportMissingTypeArgument",
  "reportInvalidTypeForm",
]);

/** Broken code that pyright files under a rule which also holds real type errors. */
const BROKEN_MESSAGES = [
  / is unknown import symbol| is not a known attribute of module | is not exported from module /,
  /^Too (many|few) type arguments|^Expected no type arguments|^Expected class but received /,
  /^Union syntax cannot be used with string operand|^Alternative syntax for unions requires /,
  /^Subscript for class .* will generate runtime exception|^Module cannot be used as a type/,
  /^TypeVar cannot be both covariant and contravariant/,
];

/** The parser's errors have no rule, but neither have a few real type errors. */
const SYNTAX_MESSAGE =
  /^(Expected|Unexpected|Unindent|Invalid|Statements must|String literal|Position-only)|not closed/;

/** pyright and basedpyright. */
export const pyrightDialect: Dialect = {
  crash: /An internal error occurred|^FATAL ERROR: /m,
  isMissingImport: ({ code }) => /^reportMissing(Imports|ModuleSource)$/.test(code),
  reports: (output, toProjectPath) =>
    withFollowOnsBroken([...textReports(output, toProjectPath), ...jsonReports(output, toProjectPath)]),
};

/** `code` is the rule, or empty where pyright gave none. */
export function pyrightReport({ file, line, code, message, warning }: Omit<Report, "broken">): Report {
  const broken =
    BROKEN_RULES.has(code) ||
    BROKEN_MESSAGES.some((pattern) => pattern.test(firstLine(message))) ||
    (code === "" && SYNTAX_MESSAGE.test(message));
  return { file, line, code, message: firstLine(message), broken, warning };
}

/**
 * In strict modes an undefined name also makes every use of it "unknown", which says nothing new. Nor do the other
 * complaints of a parser that has lost its way.
 */
export function withFollowOnsBroken(reports: readonly Report[]): Report[] {
  const hasUnknown = reports.some(({ code }) => ["reportUndefinedVariable", "reportInvalidTypeForm"].includes(code));
  const unparsed = new Set(reports.filter(({ code, broken }) => code === "" && broken).map(({ file }) => file));
  const followsOn = ({ code, file }: Report) =>
    code === "" ? unparsed.has(file) : hasUnknown && code.startsWith("reportUnknown");
  return reports.map((report) => (followsOn(report) ? { ...report, broken: true } : report));
}

function textReports(output: string, toProjectPath: ToProjectPath): Report[] {
  // On GitHub, basedpyright repeats each report as a workflow command.
  const lines = printedLines(output).filter((line) => !line.startsWith("::"));
  return lines.flatMap((printed, index) => {
    const { file, line = "0", level, message = "" } = HEADER.exec(printed)?.groups ?? {};
    // mypy prints `a.py:1: error: ...` and `a.py: error: ...` too, but never indents them.
    if (!file || (line === "0" && !printed.startsWith(" ") && !RULE.test(printed))) return [];
    let last = index;
    while (EXPLANATION.test(lines[last + 1] ?? "")) last += 1;
    return pyrightReport({
      file: toProjectPath(file),
      line: Number(line),
      code: RULE.exec(lines[last] ?? "")?.[1] ?? "",
      message: message.replace(RULE, ""),
      warning: level === "warning",
    });
  });
}

function jsonReports(output: string, toProjectPath: ToProjectPath): Report[] {
  return jsonDocuments(output)
    .flatMap((document) => jsonOutput.safeParse(document).data?.generalDiagnostics ?? [])
    .filter(({ severity }) => ["error", "warning"].includes(severity))
    .map(({ file, severity, message, range, rule = "" }) => {
      const line = range ? range.start.line + 1 : 0;
      return pyrightReport({ file: toProjectPath(file), line, code: rule, message, warning: severity === "warning" });
    });
}
