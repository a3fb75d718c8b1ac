import * as z from "zod/mini";
import { type CiReport, githubAnnotations, jsonReports } from "../ci-formats.ts";
import type { Dialect, Report } from "../dialect.ts";
import { arrowPlace, firstLine, jsonDocuments, printedLines } from "../printed-text.ts";

const HEADER =
  /^(?<level>ERROR| WARN) (?:(?<file>.+?\.pyi?):(?<line>\d+):[\d:-]+: )?(?<message>.*) \[(?<code>[a-z-]+)\]$/s;

const jsonOutput = z.object({
  errors: z.array(
    z.object({
      path: z.string(),
      line: z.int(),
      name: z.string(),
      description: z.string(),
      severity: z._default(z.string(), "error"),
    }),
  ),
});

const BROKEN_CODES = new Set([
  "unknown-name",
  "missing-import",
  "import-error",
  "missing-module-attribute",
  "parse-error",
  "invalid-syntax",
  "invalid-annotation",
  "invalid-literal",
  "not-a-type",
]);
const BROKEN_MESSAGE = /^No attribute `.*` in module |^Expected \d+ type arguments? for |^Contradictory variance/;

export const pyreflyDialect: Dialect = {
  crash: /^(ERROR )?[Tt]hread .*panicked/m,
  isMissingImport: ({ code }) => /^(missing-import|import-error)$/.test(code),
  reports(output, toProjectPath) {
    // One format prints each error twice, as text and as an annotation, so the first form found is the only one read.
    const forms = [textReports, ownJsonReports, jsonReports, annotations];
    const all = forms.map((form) => form(output)).find((reports) => reports.length > 0) ?? [];
    return all.map((report) => pyreflyReport({ ...report, file: toProjectPath(report.file) }));
  },
};

export function pyreflyReport({ file, line, code: rule, message, warning }: CiReport): Report {
  const code = rule.replace(/^pyrefly\//, "");
  const broken = BROKEN_CODES.has(code) || BROKEN_MESSAGE.test(message);
  return { file, line, code, message: firstLine(message), warning, broken };
}

/** The `full-text` and `min-text` formats. */
function textReports(output: string): CiReport[] {
  const lines = withWholeHeaders(printedLines(output));
  return lines.flatMap((printed, index) => {
    const { file, line, level, code = "", message = "" } = HEADER.exec(printed)?.groups ?? {};
    const place = file ? { file, line: Number(line) } : level && arrowPlace(lines, index);
    return place ? [{ ...place, code, message, warning: level !== "ERROR" }] : [];
  });
}

/** A message that quotes a type can hold a line break, and then its rule's name comes on a later line. */
function withWholeHeaders(printed: readonly string[]): string[] {
  const lines: string[] = [];
  for (const line of printed) {
    const last = lines.at(-1) ?? "";
    const isOpen = /^(ERROR| WARN) /.test(last) && !HEADER.test(last) && !/^(ERROR| WARN| INFO) /.test(line);
    if (isOpen) lines[lines.length - 1] = `${last}\n${line}`;
    else lines.push(line);
  }
  return lines;
}

function ownJsonReports(output: string): CiReport[] {
  return jsonDocuments(output)
    .flatMap((document) => jsonOutput.safeParse(document).data?.errors ?? [])
    .filter(({ severity }) => severity !== "info")
    .map(({ path, line, name, description, severity }) => {
      return { file: path, line, code: name, message: description, warning: severity !== "error" };
    });
}

function annotations(output: string): CiReport[] {
  return githubAnnotations(output, /^Pyrefly (.*)/);
}
