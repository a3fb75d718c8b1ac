import { randomBytes } from "node:crypto";
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import { gzipSync } from "node:zlib";
import { Ajv } from "ajv";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { explanation } from "../../src/report/explanation.ts";
import { findingsHtml } from "../../src/report/html-findings.ts";
import { findingsJson } from "../../src/report/json.ts";
import { sarifReport } from "../../src/report/sarif.ts";
import { Screen } from "../../src/report/screen.ts";
import { terminalReport } from "../../src/report/terminal.ts";
import { workflowCommands } from "../../src/report/workflow-commands.ts";
import { judged } from "../support/judged.ts";
import { HOSTILE, poison } from "./rendered.ts";

// The schema is written in draft 4, whose header Ajv no longer reads.
const { $schema, id, ...schema } = createRequire(import.meta.url)(
  "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json",
);
const URI = /^(?:[\w.~:/?@!$&'()*+,;=-]|%[\dA-F]{2})*$/;
const formats = { uri: URI, "uri-reference": URI, "date-time": true };
const validate = new Ajv({ strict: false, unicodeRegExp: false, formats }).compile(schema);

function sarifRun(results, findings = results.findings) {
  const log = JSON.parse(sarifReport(findings, results));
  expect(validate(log), JSON.stringify(validate.errors)).toBe(true);
  return log.runs[0];
}

const LONG = `\uFEFFdef total(\t名前: str, rounding: bool, currency: str, discount: float, prices: list[int], tax: float):\r\n    pass\r\n`;

async function oneFinding() {
  const run = await judged({ "src/a b#é.py": LONG }, ["Sequence[int]"]);
  run.results.plan.directory = "app";
  run.results.findings[0].evidence = [{ file: "src/use.py", line: 7, type: "list[int]" }];
  return run;
}

async function hostile() {
  const run = await oneFinding();
  const { findings, files } = run.results;
  const trouble = "\x1b[31m\x9b2J\u202E ##[error]";
  files["src/a b#é.py"].text = LONG.replace("rounding: bool, c", trouble.padEnd(17).slice(0, 17));
  const kept = { ...findings[0], message: `${"::error::x ".repeat(40)}${trouble}`, advice: undefined };
  poison(run.results).findings.push(kept, { ...kept, file: "constructor", rule: "", id: trouble, message: "" });
  kept.patch = `--- a\n+++ b\n@@ -1 +1 @@\n-${HOSTILE}\n+${trouble}\n`;
  return run;
}

test("a narrow terminal keeps the marked place and the edit in view", async () => {
  const { results, settings } = await oneFinding();
  const text = terminalReport(results, settings, { screen: new Screen({ width: 60 }), survivors: true });
  const lines = text.split("\n");
  expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(60);
  const at = lines.findIndex((line) => line.includes("^"));
  const before = lines[at - 1].slice(0, lines[at - 1].indexOf("list[int]"));
  expect(lines[at].slice(stringWidth(before))).toBe("^".repeat("list[int]".length));
  expect(text).toMatch(/src\/use.py:7: list\[int\]\n.*\+ from .* import Sequence.*\+ ….*prices: Sequence\[int\]/s);
});

test("in a coloured terminal of any width, the only control codes are our colours", async () => {
  const { results, settings } = await hostile();
  for (const width of [30, 41, 60, 120]) {
    const shown = (coloured: boolean) => {
      const screen = new Screen({ width, coloured });
      const subject = { findings: results.findings, mutants: results.mutants };
      return `${terminalReport(results, settings, { screen, survivors: true })}\n${explanation(subject, results, settings, screen)}`;
    };
    expect(shown(false)).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]|\p{Bidi_Control}/mu);
    expect(shown(true)).not.toBe(shown(false));
    expect(stripVTControlCharacters(shown(true))).toBe(shown(false));
  }
});

test("JSON keeps hostile text as it is, and holds nothing that a terminal or runner acts on", async () => {
  const { results } = await hostile();
  const json = findingsJson(results.findings);
  expect(json).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]|\p{Bidi_Control}/mu);
  expect(JSON.parse(json).findings.map(({ message }) => message)).toEqual(
    results.findings.map(({ message }) => message),
  );
});

test("each finding is one workflow command, placed from the top of the repository", async () => {
  const { results } = await oneFinding();
  expect(workflowCommands(results.findings, results)[0]).toMatch(
    /^::notice file=app\/src\/a b#é.py,line=1,endLine=1,col=77,endColumn=86,title=typemut \(concrete-parameter\)::\w/,
  );
  const bad = (await hostile()).results;
  for (const command of workflowCommands(bad.findings, bad)) {
    expect(command).toMatch(/^::\w+ file=[^:,\n]*(,\w+=\d+)+,title=[^:,\n]*::.*$/);
    expect(command).not.toMatch(/##\[|\p{Cc}/u);
  }
});

test("the HTML report has each finding's advice, and no markup of a user's", async () => {
  const { results } = await oneFinding();
  results.findings[0].advice = results.findings[0].message = "Write `a<b>`.";
  expect(findingsHtml(results.findings, results)).toContain("Write <code>a&#60;b&#62;</code>.</summary>");
  const bad = (await hostile()).results;
  expect(findingsHtml(bad.findings, bad)).not.toMatch(/<img|<\/script|<!--/);
});

test("SARIF has the rule, the place, the evidence, a fingerprint and a fix that gives the edited text", async () => {
  const { results } = await oneFinding();
  const run = sarifRun(results);
  const [{ ruleId, message, locations, relatedLocations, partialFingerprints, fixes }] = run.results;
  expect(run.tool.driver.rules.find((rule) => rule.id === ruleId).help.text).toContain("pragma: no mutate");
  expect(locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: "app/src/a%20b%23%C3%A9.py" },
    region: { startLine: 1, startColumn: 77, endLine: 1, endColumn: 86 },
  });
  expect(message.text).toContain("[src/use.py:7](1)");
  expect(relatedLocations).toMatchObject([{ id: 1, physicalLocation: { region: { startLine: 7 } } }]);

  let line = LONG.slice(1);
  const lastFirst = (a, b) => b.deletedRegion.startColumn - a.deletedRegion.startColumn;
  for (const { deletedRegion, insertedContent } of fixes[0].artifactChanges[0].replacements.sort(lastFirst)) {
    line =
      line.slice(0, deletedRegion.startColumn - 1) + insertedContent.text + line.slice(deletedRegion.endColumn - 1);
  }
  expect(line).toMatch(/^from \S+ import Sequence\r\n.* prices: Sequence\[int\], tax/s);

  const moved = await judged({ "src/a b#é.py": `x = 1\n${LONG.slice(1)}y = 2\n` }, ["Sequence[int]"]);
  expect(sarifRun(moved.results).results[0].partialFingerprints).toEqual(partialFingerprints);
});

test("SARIF of hostile results is valid, and links only to its own locations", async () => {
  const { results } = await hostile();
  for (const { message } of sarifRun(results).results) expect(message.text).toMatch(/^(?!.*\]\(\D)./s);
  expect(sarifRun(results, []).results).toEqual([]);
});

test("SARIF past GitHub's limits keeps the first findings, and says so", async () => {
  const { results } = await oneFinding();
  const [finding] = results.findings;
  const crowded = { ...finding, evidence: Array(2000).fill(finding.evidence[0]) };
  expect(sarifRun(results, [crowded]).results[0].relatedLocations).toHaveLength(99);

  const many = Array(25_001).fill({ ...finding, message: "a", span: undefined, evidence: [], edits: [] });
  const [run] = JSON.parse(sarifReport(many, results)).runs;
  expect(run.results).toHaveLength(25_000);
  expect(run.invocations[0].toolExecutionNotifications[0].message.text).toContain("25000 of 25001");

  const heavy = { ...finding, edits: [{ start: 0, end: 0, text: randomBytes(10_000_000).toString("base64") }] };
  const json = sarifReport([finding, heavy], results);
  expect([JSON.parse(json).runs[0].results.length, gzipSync(json).length < 10_000_000]).toEqual([1, true]);
});
