import { Ajv } from "ajv";
import { schema } from "mutation-testing-report-schema";
import { expect, test } from "vitest";
import { htmlReport } from "../../src/report/html.ts";
import { resultsSchema, STATUSES } from "../../src/results/model.ts";
import { coreOnly, judged } from "../support/judged.ts";
import { HOSTILE } from "./rendered.ts";

const SOURCE = `# ${HOSTILE}\r\ndef é(a: int | str, b: list[int] | None) -> int | None:\r\n    return 1\r\nx: int = 1\r\n`;
const validate = new Ajv({ strict: false, validateFormats: false }).compile(schema);

/** As a browser reads it: up to the first end tag. */
function reportIn(page: string) {
  const report = JSON.parse(/<script id="report"[^>]*>(.*?)<\/script/s.exec(page)[1]);
  expect(validate(report), JSON.stringify(validate.errors)).toBe(true);
  return report.files["src/shop.py"];
}

function markedText({ source, mutants }) {
  const lines = source.split("\n");
  return mutants.map(({ location: { start, end } }) => lines[start.line - 1].slice(start.column - 1, end.column - 1));
}

test("the page holds the source, and each mutant at its annotation", async () => {
  const { results } = await judged(SOURCE, ["int"]);
  const file = reportIn(htmlReport(results, []));
  expect(file.source).toBe(SOURCE);
  expect(markedText(file)).toEqual(results.mutants.map(({ original }) => original));
});

test("only kills and survivors get a status that the viewer scores", async () => {
  const { results } = await judged(SOURCE, []);
  results.mutants = STATUSES.map((status, index) => ({ ...results.mutants[index], status }));
  const statuses = reportIn(htmlReport(results, [])).mutants.map(({ status }) => status);
  expect(statuses).toEqual(["Killed", "Survived", "CompileError", "RuntimeError", "Ignored", "Pending"]);
});

test("each mutant has the checker's output", async () => {
  const { results } = await judged(SOURCE, []);
  results.mutants[0].errors = [{ file: "src/shop.py", line: 3, code: "return-value", message: HOSTILE }];
  expect(reportIn(htmlReport(results, [])).mutants[0].statusReason).toBe(`src/shop.py:3: ${HOSTILE} [return-value]`);
});

test("results without the source show the mutated lines", async () => {
  const { results } = await judged(SOURCE, []);
  const file = reportIn(htmlReport(resultsSchema.parse(coreOnly(results)), []));
  expect(file.source.split("\n")[3]).toBe("x: int = 1");
  expect(markedText(file)).toEqual(results.mutants.map(({ original }) => original));
});

test("the page brings its viewer and may load nothing", async () => {
  const page = htmlReport((await judged("x: int = 1\n", [])).results, []);
  expect(page).toContain("default-src 'none'");
  expect(page).not.toMatch(/<script[^>]* src=|<link /);
  expect(page.length).toBeGreaterThan(100_000);
});
