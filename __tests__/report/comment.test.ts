import { marked } from "marked";
import { expect, test } from "vitest";
import { byLine, findingsOf } from "../../src/findings/findings.ts";
import { fingerprintOf } from "../../src/findings/fingerprint.ts";
import { annotationOf, retiredComment, reviewComments } from "../../src/report/comment.ts";
import { resultsSchema } from "../../src/results/model.ts";
import { withFindings } from "../../src/rules/unproven.ts";
import { commentsOn, coreOnly, judged } from "../support/judged.ts";
import { HOSTILE, outsideCode, poison, SIGNS_OF_ESCAPE } from "./rendered.ts";

const FIND = "class Cart:\n    def find(self) -> int | None:  # cheap\n        return 1\n";

const blocksOf = (body: string) =>
  marked.lexer(body).flatMap((token) => (token.type === "code" ? [[token.lang, token.text]] : []));

test("a comment links its evidence, and names the project's own table in how to silence it", async () => {
  const { results, findings } = await judged({ "src/shop.py": FIND, "pyproject.toml": "[tool.typemut]\n" }, ["int"]);
  const evidence = [
    { file: "src/my views.py", line: 4, type: "int" },
    { file: "src/my views.py", line: 40, type: "int" },
  ];
  const message = "Drop `None`. It returns `int`: src/my views.py:40, src/my views.py:4.";
  const finding = { ...findings()[0], message, evidence, suggestionSet: "a" };
  expect(
    reviewComments([[finding]], results, ({ line }) => `https://example.test/(a)#L${line}`)[0],
  ).toMatchInlineSnapshot(`
    "Drop \`None\`. It returns \`int\`: [\`src/my views.py:40\`](https://example.test/%28a%29#L40), [\`src/my views.py:4\`](https://example.test/%28a%29#L4).

    \`\`\`suggestion
        def find(self) -> int:  # cheap
    \`\`\`

    <details><summary>How to silence this</summary>

    - Resolve this conversation, and it is not raised again in this pull request.
    - Add \`# pragma: no mutate\` to the line, and it is never raised again.
    - Set \`unused-member = false\` under \`[tool.typemut.rules]\` in \`pyproject.toml\` to turn this kind off everywhere.

    </details>"
  `);
});

test("a suggestion is the whole line, without a BOM or a carriage return", async () => {
  const [body] = await commentsOn("\uFEFFdef é() -> int | None:  # 😀\r\n    return 1\r\n", ["int"]);
  expect(body).toContain("```suggestion\ndef é() -> int:  # 😀\n```");
});

test("two annotations of a line share one suggestion", async () => {
  const source = "from typing import Sequence\ndef f(x: list[str]) -> int | None:\n    return len(x)\n";
  const bodies = await commentsOn(source, ["int", "Sequence[str]"]);
  expect(bodies.map(blocksOf)).toEqual([[["suggestion", "def f(x: Sequence[str]) -> int:"]]]);
});

test("of two members that can each go, both are named and one is suggested", async () => {
  const source = 'from typing import Literal\ndef f() -> Literal["a", "b", "c"]:\n    return "a"\n';
  const [body] = await commentsOn(source, ['Literal["a", "c"]', 'Literal["a", "b"]']);
  expect(body).toMatch(/`"b"`/);
  expect(body).toMatch(/`"c"`/);
  expect(blocksOf(body)).toEqual([["suggestion", expect.stringMatching(/Literal\["a", "[bc]"\]/)]]);
});

test("an edit that needs an import is a diff with the import", async () => {
  const [body] = await commentsOn("def f(x: list[str]) -> None:\n    print(x)\n", ["Sequence[str]"]);
  expect(blocksOf(body)).toEqual([["diff", expect.stringMatching(/\+from \S+ import Sequence[\s\S]*\+def f\(x: Seq/)]]);
});

test("an edit of several lines is a diff", async () => {
  const [body] = await commentsOn("def f() -> (\n    int\n    | None\n):\n    return 1\n", ["(\n    int\n)"]);
  expect(blocksOf(body).map(([language]) => language)).toEqual(["diff"]);
});

test("all edits of a line are one edit, also of one annotation and with an import", async () => {
  const source = "def _f(x: list[str] | None) -> int | None:\n    return 1\n";
  const [body] = await commentsOn(source, ["int", "list[str]", "Sequence[str] | None"]);
  expect(blocksOf(body)).toEqual([
    ["diff", expect.stringMatching(/import Sequence\n\+def _f\(x: Sequence\[str\]\) -> int:$/)],
  ]);
});

test("a member that the body still handles is said to be, and no edit is offered", async () => {
  const run = await judged("def _f(x: int | None) -> None:\n    if x is None:\n        return\n", ["int"]);
  // As release 1.0 stored it.
  const mutants = run.results.mutants.map((one) => ({
    ...one,
    change: { ...one.change, stillHandledBy: "x is None" },
  }));
  const results = withFindings({ ...run.results, mutants, findings: undefined }, run.settings);
  const [body] = reviewComments(byLine(findingsOf(results, run.settings)), results);
  expect(body).toMatch(/x is None` still handles it/);
  expect(blocksOf(body)).toEqual([]);
});

test("a line with a fence and a mention in it stays inside the suggestion", async () => {
  const [body] = await commentsOn(`def f() -> int | None:  # ${HOSTILE}\n    return 1\n`, ["int"]);
  expect(blocksOf(body)).toEqual([["suggestion", `def f() -> int:  # ${HOSTILE}`]]);
  expect(outsideCode(body)).not.toMatch(SIGNS_OF_ESCAPE);
});

test("hostile results stay text", async () => {
  const { results, findings } = await judged(FIND, ["int"]);
  poison(results);
  const [body] = reviewComments(byLine(findings()), results, () => "https://example.test/");
  expect(body).toContain("@octocat");
  expect(outsideCode(body)).not.toMatch(SIGNS_OF_ESCAPE);
});

test("a comment and an annotation stay within GitHub's limits whatever the line holds", async () => {
  const parameters = Array.from({ length: 60 }, (_, i) => `${"値".repeat(400)}${i}: int | None`);
  const { results, findings } = await judged(`def _f(${parameters.join(", ")}) -> None:\n    print()\n`, ["int"]);
  expect(Buffer.byteLength(reviewComments(byLine(findings()), results)[0])).toBeLessThan(60_000);
  expect(annotationOf(findings()).message.length).toBeLessThanOrEqual(4096);
  expect(fingerprintOf(findings(), results).length).toBeLessThan(1000);
});

test("results with only the documented fields get a comment with a diff", async () => {
  const run = await judged(FIND, ["int"]);
  const results = withFindings(resultsSchema.parse(coreOnly(run.results)), {});
  const [body] = reviewComments(byLine(findingsOf(results, run.settings)), results);
  expect(body).toMatch(/`int \| None`[\s\S]*```diff\n-.*\n\+ {4}def find\(self\) -> int:/);
});

test("a fixed comment keeps its text but offers no click", async () => {
  const fixed = retiredComment((await commentsOn(FIND, ["int"]))[0], "fixed");
  expect(fixed).toMatch(/^\*\*Fixed/);
  expect(blocksOf(fixed)).toEqual([["python", "    def find(self) -> int:  # cheap"]]);
});
