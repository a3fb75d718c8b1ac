import * as z from "zod/mini";
import type { CheckerError } from "../checker.ts";
import type { Dialect } from "../dialect.ts";
import { parsedJson, printedLines } from "../printed-text.ts";
import type { ToProjectPath } from "../project-paths.ts";

const HEADER = /^(?<file>\S.*?)(?::(?<line>\d+)(?::\d+){0,3})?: (?<severity>error|note|warning):(?: (?<text>.*)|$)/;
const CODE = / {2}\[([a-z][\w-]*)\]$/;
const MARKER = /^ {4,}\^~*$/;

const jsonLine = z.object({
  file: z.string(),
  line: z.int(),
  message: z.string(),
  code: z.nullable(z.string()),
  severity: z.literal("error"),
});

const BROKEN_CODES = new Set([
  "name-defined",
  "used-before-def",
  "import",
  "import-not-found",
  "import-untyped",
  "syntax",
  "valid-type",
  "type-arg",
]);

const MISSING_IMPORT = /^Cannot find implementation or library stub/;

/** For `--hide-error-codes`, and for broken code that mypy files under a code which also holds real type errors. */
const BROKEN_MESSAGES = [
  /^Name ".*" is (not defined|used before definition)/,
  /^Cannot resolve name /,
  MISSING_IMPORT,
  /^Library stubs not installed|^Skipping analyzing /,
  /^Module (".*" )?(has no attribute|does not explicitly export attribute) /,
  /^No parent module|^Relative import climbs too many namespaces/,
  /^([Ii]nvalid syntax|[Ss]yntax error|[Uu]nexpected (indent|EOF)|[Uu]nterminated |[Uu]nmatched )|was never closed/,
  / syntax for unions requires Python /,
  / is not valid as a type|^Invalid type(:| comment| alias)|^Bracketed expression /,
  /^Parameter \d+ of Literal\[\.\.\.\] |^Unexpected "\.\.\."/,
  /^\S+ (must have (exactly|at least) |can(not| only| be only) be (only )?used (as|inside|in) )/,
  /^".*" expects (no|\d+|between \d+ and \d+) type arguments?|^Bad number of arguments for type alias/,
  /^Missing type (parameters|arguments) for generic type |^".*" is not subscriptable/,
  /^TypeVar cannot be both covariant and contravariant/,
];

export const mypyDialect: Dialect = {
  crash: /: error: INTERNAL ERROR|^Daemon crashed/m,
  isMissingImport: ({ message }) => MISSING_IMPORT.test(message),
  reports: (output, toProjectPath) => mypyErrors(output, toProjectPath).map((error) => ({ ...error, warning: false })),
};

/** One error of mypy's. `code` is empty where mypy gave none. */
export function mypyError(file: string, line: number, code: string, message: string): CheckerError {
  const broken = BROKEN_CODES.has(code) || BROKEN_MESSAGES.some((pattern) => pattern.test(message));
  return { file, line: Math.max(line, 0), code, message, broken };
}

/** The errors in mypy's output: plain, `--pretty` or JSON, with or without columns, codes and colour. */
export function mypyErrors(output: string, toProjectPath: ToProjectPath): CheckerError[] {
  const lines = printedLines(output);
  return lines.flatMap((printed, index) => {
    if (printed.startsWith("{")) {
      const { data } = jsonLine.safeParse(parsedJson(printed));
      return data ? [mypyError(toProjectPath(data.file), data.line, data.code ?? "", data.message)] : [];
    }
    const { file = "", line = "0", severity, text = "" } = HEADER.exec(printed)?.groups ?? {};
    if (severity !== "error" || !/\.pyi?$/.test(file)) return [];
    const whole = [text, ...wrappedLines(lines, index + 1)].join(" ").trim();
    return [mypyError(toProjectPath(file), Number(line), CODE.exec(whole)?.[1] ?? "", whole.replace(CODE, ""))];
  });
}

/** `--pretty` wraps a message, then quotes the source line and marks the place under it. */
function wrappedLines(lines: readonly string[], start: number): string[] {
  let end = start;
  while (/^ ?\S/.test(lines[end] ?? "") && !HEADER.test(lines[end] ?? "")) end += 1;
  const wrapped = lines.slice(start, end);
  if (MARKER.test(lines[end + 1] ?? "")) return wrapped;
  // An error about a whole line has no quotation, so only its code shows where it ends.
  return wrapped.slice(0, wrapped.findIndex((line) => /(^ ?| {2})\[[a-z-]+\]$/.test(line)) + 1);
}
