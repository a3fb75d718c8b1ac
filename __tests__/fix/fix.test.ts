import { chmodSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { config, scriptedShop } from "../support/shop.ts";

const loose = (name: string, value = "1") => `def ${name}() -> int | None:\n    return ${value}\n`;
const tight = (name: string, value = "1") => loose(name, value).replace(" | None", "");
const asWindowsSavesIt = (text: string) => `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`;

const BEFORE = {
  "src/stock.py": asWindowsSavesIt(`from typing import Optional


def count() -> Optional[int]:  # 数
\treturn 1


def total(prices: list[int], taxes: list[int]) -> Optional[int]:
\treturn len(prices) + len(taxes)
`),
  "src/a cart é.py": `from stock import count\n\n\n${loose("size", "count()")}`,
  "src/apart.py": "def name(code: int) -> str:\n    return str(code + 1)\n",
};
const AFTER = {
  ...BEFORE,
  "src/stock.py": asWindowsSavesIt(`from collections.abc import Sequence


def count() -> int:  # 数
\treturn 1


def total(prices: Sequence[int], taxes: Sequence[int]) -> int:
\treturn len(prices) + len(taxes)
`),
  "src/a cart é.py": `from stock import count\n\n\n${tight("size", "count()")}`,
};
const textsOf = (project) => Object.fromEntries(Object.keys(BEFORE).map((file) => [file, project.read(file)]));

test("edits are joined and followed up on a dirty tree, every other byte stays, and a second fix has nothing to do", async () => {
  const project = makeProject(config("ty check src")).commit().write(BEFORE);
  chmodSync(join(project.root, "src/stock.py"), 0o751);
  const { mode } = statSync(join(project.root, "src/stock.py"));
  const first = await project.cli(["fix", "--jobs", "2", "--fail-under", "0"]);
  expect([first.exitCode, first.stdout]).toEqual([0, expect.stringContaining("Fixed 5 findings in 2 files.")]);
  expect(textsOf(project)).toEqual(AFTER);
  expect(statSync(join(project.root, "src/stock.py")).mode).toBe(mode);

  const verdicts = () =>
    project.results().mutants.map(({ file, line, mutated, status }) => [file, line, mutated, status]);
  const stored = verdicts();
  expect(project.results().findings).toEqual([]);
  const second = await project.cli(["fix", "--format", "json"]);
  expect([JSON.parse(second.stdout), second.stderr]).toEqual([
    { version: 1, findings: [] },
    expect.stringContaining("Nothing to fix."),
  ]);
  expect(textsOf(project)).toEqual(AFTER);
  expect(stored).toEqual(verdicts());
});

test("--diff writes nothing, and git applies all its rounds", async () => {
  const project = makeProject({ ...config("ty check src"), ...BEFORE }).commit();
  const { exitCode, stdout } = await project.cli(["fix", "--diff", "--explain"]);
  expect([exitCode, project.git("status", "--short")]).toEqual([0, ""]);
  expect(project.results().files["src/stock.py"].text).toBe(BEFORE["src/stock.py"]);
  expect(stdout).toMatch(/^--- /);
  project.write({ "fix.patch": `${stdout}\n` }).git("apply", "fix.patch");
  expect(textsOf(project)).toEqual(AFTER);
});

test("an edit that breaks the command is left out and named, and a later round leaves unrelated files alone", async () => {
  const clash = "if grep -q 'b() -> int:' src/a.py && grep -q 'a() -> int:' src/a.py; then echo clash; exit 1; fi";
  const { project, note } = scriptedShop(
    `cat src/a.py src/c.py | tr -d '\\n' >> "$NOTES/seen"; echo >> "$NOTES/seen"\n${clash}`,
    "",
    {
      "src/shop.py": "",
      "src/a.py": `${loose("a")}${loose("b")}def widen(items: list[int]) -> None:\n    len(items)\n`,
      "src/c.py": loose("c", "None if input() else 1"),
    },
  );
  const { exitCode, stdout, stderr } = await project.cli(["fix", "--rule", "unused-member"]);
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining("Fixed 1 finding in 1 file. Left out 1 edit.")]);
  expect(stderr).toMatch(/Left out the unused-member edit at src\/a.py:3:12\. test-command/);
  expect(project.read("src/a.py")).toBe(
    `${tight("a")}${loose("b")}def widen(items: list[int]) -> None:\n    len(items)\n`,
  );
  const withMutantOfC = note("seen").filter((texts) => texts.includes("c() -> int:"));
  expect(withMutantOfC).toEqual([expect.stringContaining("a() -> int | None:")]);
});

test("with --base, the scope stays the user's change although edits move its lines", async () => {
  const old = `from typing import Optional\n${loose("old")}`;
  const project = makeProject({ ...config("ty check src"), "src/a.py": old, "src/b.py": loose("other") }).commit();
  const added = (loose("a") + loose("b")).replaceAll("int | None", "Optional[int]") + loose("c", "a()");
  project.write({ "src/a.py": `from typing import Optional\n${added}${loose("old")}` });
  await project.cli(["fix", "--base", "main", "--scope", "changed-lines"]);
  expect(project.read("src/a.py")).toBe(tight("a") + tight("b") + tight("c", "a()") + loose("old"));
  expect(project.read("src/b.py")).toBe(loose("other"));
});

test("a signal during the last check leaves the file as it was", async () => {
  const both = "grep -q 'a() -> int:' src/shop.py && grep -q 'b() -> int:' src/shop.py";
  const source = loose("a") + loose("b");
  const { project, untilNoted } = scriptedShop(`if ${both}; then echo x > "$NOTES/held"; sleep 60; fi`, "", {
    "src/shop.py": source,
  });
  const running = project.cli(["fix"]);
  await untilNoted("held");
  running.kill("SIGTERM");
  expect([(await running).exitCode, project.read("src/shop.py")]).toEqual([143, source]);
});
