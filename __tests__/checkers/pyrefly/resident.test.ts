import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { newErrors } from "../../../src/checkers/new-errors.ts";
import { makeProject } from "../../support/project.ts";
import { places, residentIn } from "../checker-in.ts";

const LIBRARY = "def size() -> int:\n    return 1\n\ndef unused() -> int:\n    return 1\n";
const WIDENED = LIBRARY.replace("size() -> int", "size() -> int | None");
const APP = "from middle import size\nx: int = size()\ndef known() -> int:\n    return ''\n";
const MODULES = { "library.py": LIBRARY, "middle.py": "from library import size as size\n", "app.py": APP };
const under = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));

test("pyrefly's resident gives the command's verdicts, over the files that the command names", async () => {
  const project = makeProject(
    under("api [2]", {
      ...MODULES,
      "app.py": `\ufeff${APP.replaceAll("\n", "\r\n")}`,
      "pyproject.toml": "[tool.pyrefly]\ndisable-type-errors-in-ide = true\n",
      "left_out.py": "from library import unused\nx: int = unused()\n",
    }),
  );
  const command = "cd 'api [2]' && pyrefly check --color never library.py app.py";
  const { ask, run, baseline } = await residentIn(project, command, { workers: 2 });
  expect(baseline).toEqual((await run()).errors);
  const cases = [
    ["size() -> int", "size() -> int | None", ["api [2]/app.py:2"]],
    ["size() -> int", "size() -> str", ["api [2]/library.py:2"]],
    ["unused() -> int", "unused() -> int | None", []],
    ["unused() -> int", "unused() -> Missing", ["api [2]/library.py:4 broken"]],
  ];
  for (const [index, [from, to, expected]] of cases.entries()) {
    const text = LIBRARY.replace(from, to);
    const answer = await ask("api [2]/library.py", text, { worker: index % 2 });
    expect(answer.is === "passed" ? [] : places(answer), to).toEqual(expected);
    project.write({ "api [2]/library.py": text });
    const errors = newErrors((await run()).errors, baseline);
    expect(errors.length > 0, to).toBe(expected.length > 0);
    expect(places({ errors }), to).toEqual(expect.arrayContaining(expected));
    project.write({ "api [2]/library.py": LIBRARY });
  }
  expect(places(await ask("api [2]/middle.py", "def size() -> str: return ''\n"))).toEqual(["api [2]/app.py:2"]);
});

test("an edit reaches callers that import it by an absolute path, or as an editable install does", async () => {
  const project = makeProject({ "a/library.py": LIBRARY, "b/middle.py": MODULES["middle.py"], "app.py": APP });
  project.write({ "pyrefly.toml": `search-path = ['${join(project.root, "a")}']\n` });
  const { ask } = await residentIn(project, "pyrefly check app.py a b/middle.py", {
    env: { PYTHONPATH: join(project.root, "b") },
  });
  expect(places(await ask("a/library.py", WIDENED))).toEqual(["app.py:2"]);
  expect(places(await ask("b/middle.py", "def size() -> str: return ''\n"))).toEqual(["app.py:2"]);
});

test("nothing is written through a link to the project, and no copy is left behind", async ({ onTestFinished }) => {
  const files = { ...MODULES, "pyrefly.toml": "", "other/real.py": "x = 1\n" };
  const project = makeProject(files);
  symlinkSync(join(project.root, "other/real.py"), join(project.root, "linked.py"));
  const temporary = join(makeProject().root, "tmp");
  mkdirSync(temporary);
  for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, temporary);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { ask, close } = await residentIn(project, "pyrefly check app.py linked.py");
  expect(places(await ask("library.py", WIDENED))).toEqual(["app.py:2"]);
  expect(await ask("other/real.py", "")).toEqual({ is: "inconclusive", why: "test-command checks nothing in other" });
  expect(readdirSync(temporary)).toHaveLength(1);
  await close();
  expect(readdirSync(temporary)).toEqual([]);
  for (const [file, text] of Object.entries(files)) expect(readFileSync(join(project.root, file), "utf8")).toBe(text);
});

test.each([
  [{ "pyrefly.toml": 'min-severity = "warn"' }, "min-severity"],
  [{ "pyrefly.toml": 'extends = "base.toml"', "base.toml": 'baseline = "known.json"' }, "baseline"],
  [{ "pyrefly.toml": "[errors]\nunknown-name = false" }, "undefined names"],
  [{ "pyrefly.toml": "", "inner/pyrefly.toml": "" }, "one configuration"],
])("with %j it says why the command must judge", async (files, reason) => {
  await expect(
    residentIn(makeProject({ ...MODULES, "inner/a.py": "", ...files }), "pyrefly check app.py inner/a.py"),
  ).rejects.toThrow(reason);
});
