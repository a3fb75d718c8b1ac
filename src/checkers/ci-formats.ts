import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import { jsonDocuments, printedLines } from "./printed-text.ts";

// Formats made for CI services, which several checkers share.

export interface CiReport {
  /** As printed. */
  readonly file: string;
  readonly line: number;
  readonly code: string;
  readonly message: string;
  readonly warning: boolean;
}

const line = z.object({ line: z.int() });

const codeClimate = z.array(
  z.object({
    check_name: z.string(),
    description: z.string(),
    severity: z.string(),
    location: z.object({ path: z.string(), positions: z.object({ begin: line }) }),
  }),
);

const sarifPlace = z.object({
  artifactLocation: z.object({ uri: z.string() }),
  region: z.object({ startLine: z.int() }),
});
const sarifResult = z.object({
  ruleId: z.string(),
  level: z.string(),
  message: z.object({ text: z.string() }),
  locations: z.array(z.object({ physicalLocation: sarifPlace })),
});
const sarif = z.object({ runs: z.array(z.object({ results: z.array(sarifResult) })) });

/** GitHub's workflow commands whose title matches; the pattern's first group is the error code. */
export function githubAnnotations(output: string, title: RegExp): CiReport[] {
  return printedLines(output).flatMap((printed) => {
    const [, level, properties = "", message = ""] = /^::(error|warning) (.*?)::(.*)/.exec(printed) ?? [];
    const property = (name: string) => unescaped(new RegExp(`(?:^|,)${name}=([^,]*)`).exec(properties)?.[1] ?? "");
    const code = title.exec(property("title"))?.[1];
    if (code === undefined) return [];
    const place = { file: property("file"), line: Number(property("line")) };
    return [{ ...place, code, message: unescaped(message), warning: level === "warning" }];
  });
}

function unescaped(text: string): string {
  return text.replace(/%(0A|0D|25|2C|3A)/g, decodeURIComponent);
}

/** GitLab's code quality format, and SARIF. */
export function jsonReports(output: string): CiReport[] {
  return jsonDocuments(output).flatMap((document) => [...codeClimateReports(document), ...sarifReports(document)]);
}

function codeClimateReports(document: unknown): CiReport[] {
  return (codeClimate.safeParse(document).data ?? [])
    .filter(({ severity }) => severity !== "info")
    .map(({ check_name: code, description: message, severity, location }) => {
      return { file: location.path, line: location.positions.begin.line, code, message, warning: severity === "minor" };
    });
}

function sarifReports(document: unknown): CiReport[] {
  return (sarif.safeParse(document).data?.runs ?? [])
    .flatMap(({ results }) => results)
    .filter(({ level }) => ["error", "warning"].includes(level))
    .flatMap(({ ruleId: code, level, message, locations }) =>
      locations.slice(0, 1).map(({ physicalLocation: { artifactLocation, region } }) => {
        const { uri } = artifactLocation;
        const file = uri.startsWith("file:") ? fileURLToPath(uri) : decodeURIComponent(uri);
        return { file, line: region.startLine, code, message: message.text, warning: level === "warning" };
      }),
    );
}
