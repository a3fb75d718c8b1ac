import { expect, test } from "vitest";
import { newErrors } from "../../../src/checkers/new-errors.ts";
import { makeProject } from "../../support/project.ts";
import { places, residentIn } from "../checker-in.ts";

const LIBRARY = "def size() -> int:\n    return 1\n\ndef unused() -> int:\n    return 1\n";
const PROJECT = {
  "api/pyproject.toml": "[tool.ty]\n",
  "api/library.py": LIBRARY,
  "api/middle.py": "from library import size as size\n",
  "api/app.py": "from middle import size\nx: int = size()\ndef known() -> int:\n    return ''\n",
  "api/left_out.py": "from library import unused\nx: int = unused()\n",
};

test("ty's resident gives the command's verdicts, over the files that the command names", async () => {
  const project = makeProject(PROJECT);
  const command = "cd api && ty check --color never library.py app.py";
  const { ask, run, baseline } = await residentIn(project, command, { workers: 2 });
  expect(baseline).toEqual((await run()).errors);
  const cases = [
    ["size() -> int", "size() -> int | None", ["api/app.py:2"]],
    ["unused() -> int", "unused() -> int | None", []],
    ["size() -> int", "size() -> str", ["api/library.py:2"]],
    ["unused() -> int", "unused() -> Missing", ["api/library.py:4 broken"]],
  ];
  for (const [index, [from, to, expected]] of cases.entries()) {
    const text = LIBRARY.replace(from, to);
    const answer = await ask("api/library.py", text, { worker: index % 2 });
    expect(answer.is === "passed" ? [] : places(answer), to).toEqual(expected);
    project.write({ "api/library.py": text });
    const errors = newErrors((await run()).errors, baseline);
    expect(errors.length > 0, to).toBe(expected.length > 0);
    expect(places({ errors }), to).toEqual(expect.arrayContaining(expected));
    project.write({ "api/library.py": LIBRARY });
  }
  expect(places(await ask("api/middle.py", "def size() -> str: return ''\n"))).toEqual(["api/app.py:2"]);
});
