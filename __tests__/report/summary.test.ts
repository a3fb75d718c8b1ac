import { marked } from "marked";
import { expect, test } from "vitest";
import { summaryMarkdown, summaryTitle } from "../../src/report/summary.ts";
import { terminalReport } from "../../src/report/terminal.ts";
import { resultsSchema } from "../../src/results/model.ts";
import { withFindings } from "../../src/rules/unproven.ts";
import { coreOnly, judged } from "../support/judged.ts";
import { outsideCode, poison, SIGNS_OF_ESCAPE } from "./rendered.ts";

const NO_GATES = { rules: {} };
const ROOMY = { maxBytes: 65_535 };

async function everyKind(overrides = {}) {
  const files = {
    "src/cart.py": [
      "def find(key: str | bytes) -> int | None:\n    return 1",
      "def names() -> list[str]:\n    return []\n",
    ].join("\n"),
    "src/win.py": "handle: float = 0.0\nname: complex = 0j\n",
  };
  const run = await judged(files, ["int", "str", "Sequence[str]", "list[str] | None"], overrides);
  const [first, second] = run.results.mutants.filter(({ file }) => file === "src/win.py");
  Object.assign(first, { status: "unchecked", note: "the checker never reads this file" });
  second.status = "pending";
  return run;
}

test("the summary has what to do, then the score, the files, and what was not judged", async () => {
  const { results, settings } = await everyKind({ failUnder: 90 });
  expect(summaryMarkdown(results, settings, { ...ROOMY, notes: ["The token is read-only."] })).toMatchInlineSnapshot(`
    "## typemut: Gate failed: 1 finding, score 20.0%, 1 pending

    **Gate failed.** 1 mutant(s) are still pending, and a gate never passes on incomplete results. Run "exec" again, raise max-duration or use shards.

    **Gate failed.** The score, 20.0% (1 of 5 killed), is below fail-under (90%). Tighten the annotations that have survivors, or add checked code that relies on them.

    ### Findings on changed lines

    **\`src/cart.py:1:31\`** \`unused-member\` Drop \`None\`, unless code that the checker cannot see needs the type as it is. With the return type of \`find\` changed from \`int | None\` to \`int\`, mypy still passes.

    \`\`\`text
    def find(key: str | bytes) -> int | None:
                                  ^^^^^^^^^^
    \`\`\`

    \`\`\`diff
    - def find(key: str | bytes) -> int | None:
    + def find(key: str | bytes) -> int:
    \`\`\`

    ### Notes

    - The token is read-only.

    ### Score

    **20.0%**: 1 killed, 4 survived, 1 unchecked, 1 pending. A mutant is killed when the checker notices the changed annotation.

    | File | Killed | Survived | Not judged | Score |
    | --- | --: | --: | --: | --: |
    | \`src/cart.py\` | 1 | 4 | 0 | 20.0% |
    | \`src/win.py\` | 0 | 0 | 2 | - |

    ### Other survivors

    <details><summary>Public inputs that no checked code uses (1)</summary>

    A library's users may pass these. In an application, set application = true to make them findings.

    - \`src/cart.py:1\` parameter \`key\` of \`find\`, \`str | bytes\` → \`str\`

    </details>

    <details><summary>Types that no checked code relies on (2)</summary>

    A typed test or caller would pin these down.

    - \`src/cart.py:3\` the return type of \`names\`, \`list[str]\` → \`list[str] | None\`; the return type of \`names\`, \`list[str]\` → \`Sequence[str]\`

    </details>

    ### Not judged

    <details><summary>Unchecked (1)</summary>

    The checker does not look at these places, so their annotations are never verified.

    - \`src/win.py:1\` 1 mutant: the checker never reads this file

    </details>

    <details><summary>Left pending (1)</summary>

    These were not judged. Run "exec" again, raise max-duration or use shards.

    - \`src/win.py:2\` 1 mutant

    </details>
    "
  `);
});

test("the terminal report leads with the findings, and only counts the other survivors", async () => {
  const { results, settings } = await everyKind();
  expect(terminalReport(results, settings)).toMatchInlineSnapshot(`
    "Findings on changed lines (1)

    src/cart.py:1:31 unused-member
      Drop \`None\`, unless code that the checker cannot see needs the type as it is.
      With the return type of \`find\` changed from \`int | None\` to \`int\`, mypy still passes.
      1 | def find(key: str | bytes) -> int | None:
        |                               ^^^^^^^^^^
      Edit:
        - def find(key: str | bytes) -> int | None:
        + def find(key: str | bytes) -> int:

    Unchecked (1)
      The checker does not look at these places, so their annotations are never verified.
      src/win.py:1 1 mutant: the checker never reads this file

    Left pending (1)
      These were not judged. Run "exec" again, raise max-duration or use shards.
      src/win.py:2 1 mutant

    1 finding (1 with an edit), 3 other survivors.
    Score: 20.0% (1 killed, 4 survived, 1 unchecked, 1 pending)."
  `);
});

test("a summary that is too long keeps every section and says what it cut", async () => {
  const { results, settings } = await everyKind();
  const copies = Array.from({ length: 3000 }, (_, i) => `${"値".repeat(60)}/${i}.py`);
  results.mutants = copies.flatMap((file) => results.mutants.map((mutant) => ({ ...mutant, file })));
  results.findings = copies.map((file) => ({ ...results.findings[0], file }));
  const summary = summaryMarkdown(results, settings, ROOMY);
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(65_535);
  expect(summary).toMatch(
    /and 29\d\d more, [\s\S]*and 29\d\d more files[\s\S]*Left pending \(3000\)[\s\S]*<\/details>\n$/,
  );
});

test("hostile results stay text in the summary, and its table keeps its shape", async () => {
  const { results, settings } = await everyKind();
  const summary = summaryMarkdown(poison(results), settings, ROOMY);
  expect(summary).toContain("@octocat");
  expect(outsideCode(summary)).not.toMatch(SIGNS_OF_ESCAPE);
  const [row] = marked.lexer(summary).find(({ type }) => type === "table").rows;
  expect(row.map(({ text }) => text).slice(1)).toEqual(["1", "4", "2", "20.0%"]);
});

test("hostile results hold no workflow command or control code in the terminal", async () => {
  const { results, settings } = await everyKind();
  const report = terminalReport(poison(results), settings);
  expect(report).toContain("@octocat");
  expect(report).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]/mu);
});

test("an empty plan says why", () => {
  const plan = { id: "", scope: "changed-files", emptyReason: "No Python file changed." };
  const results = resultsSchema.parse({ version: 1, plan, mutants: [] });
  expect(summaryMarkdown(results, NO_GATES, ROOMY)).toBe("## typemut: Nothing to mutate\n\nNo Python file changed.\n");
  expect(terminalReport(results, NO_GATES)).toBe("No Python file changed.");
});

test("results with only the documented fields are reported", async () => {
  const results = withFindings(resultsSchema.parse(coreOnly((await everyKind()).results)), {});
  expect(summaryTitle(results, NO_GATES)).toBe("2 findings, score 20.0%, 1 pending");
  expect(terminalReport(results, NO_GATES, { survivors: true })).toContain("src/cart.py:3");
});

test("survivors that the baseline file lacks are listed even when they are no finding", async () => {
  const { project, results, settings } = await judged("x: int = 1\n", ["int | None"], { baseline: "b.json" });
  project.write({ "b.json": "[]" });
  expect(summaryMarkdown(results, settings, ROOMY)).toMatch(
    /Not in the baseline file\n\n- `src\/shop.py:1` AddOptional/,
  );
});
