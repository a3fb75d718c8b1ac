import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { checkerIn } from "./checker-in.ts";

describe("auto", () => {
  test.each([
    ["mypy src", "mypy", "mypy --version"],
    ['MYPYPATH="a b" env -u X B=2 mypy .', "mypy", 'MYPYPATH="a b" env -u X B=2 mypy --version'],
    [".venv/bin/mypy --strict", "mypy", ".venv/bin/mypy --version"],
    ["python3.12 -X dev -m mypy src", "mypy", "python3.12 -X dev -m mypy --version"],
    ["uv run --with pyright --frozen mypy", "mypy", "uv run --with pyright --frozen mypy --version"],
    ["uv run -m mypy src", "mypy", "uv run python -m mypy --version"],
    ["uvx mypy@1.10 src", "mypy", "uvx mypy@1.10 --version"],
    ["uvx --from 'ty==1.5' ty check", "ty", "uvx --from 'ty==1.5' ty --version"],
    ["poetry -C api run basedpyright", "basedpyright", "poetry -C api run basedpyright --version"],
    ["pdm run -p api pyrefly check", "pyrefly", "pdm run -p api pyrefly --version"],
    ["hatch run types:mypy src", "mypy", "hatch run types:mypy --version"],
    ["npx --yes pyright@1.1.400", "pyright", "npx --yes pyright@1.1.400 --version"],
    ["cd backend && pyright", "pyright", "cd backend && pyright --version"],
    [". .venv/bin/activate; ruff check && ty check", "ty", ". .venv/bin/activate && ty --version"],
    ["mypy a && mypy b", "mypy", "mypy --version"],
  ])("finds the checker in %s", async (command, name, versionCommand) => {
    expect(await checkerIn(makeProject(), command)).toMatchObject({ name, command, versionCommand, warnings: [] });
  });

  test.each(["make typecheck", "echo mypy", "./check.sh mypy", "mypy && pyright"])(
    "%s is generic, with a warning that names the key",
    async (command) => {
      const { name, warnings, cache } = await checkerIn(makeProject(), command);
      expect({ name, cache }).toEqual({ name: "generic", cache: { is: "none" } });
      expect(warnings).toEqual([expect.stringContaining('"checker" key')]);
    },
  );

  test("the checker key names what a wrapper runs, and silences the warning", async () => {
    expect(await checkerIn(makeProject({ "mypy.ini": "[mypy]\n" }), "make types", { checker: "mypy" })).toMatchObject({
      name: "mypy",
      configFiles: ["mypy.ini"],
      cache: { is: "local", path: ".mypy_cache" },
      warnings: [],
    });
    expect((await checkerIn(makeProject(), "make types", { checker: "generic" })).warnings).toEqual([]);
  });

  test.each(["mypy", "python -m mypy", "pyright", "basedpyright", "ty check", "pyrefly check"])(
    "%s answers its version command",
    async (command) => {
      const { shell, versionCommand, name } = await checkerIn(makeProject(), command);
      expect((await shell(versionCommand)).stdout).toMatch(new RegExp(`^${name} \\d`));
    },
  );

  test("checker-version-command wins", async () => {
    const checker = await checkerIn(makeProject(), "mypy", { checkerVersionCommand: "cat VERSION" });
    expect(checker.versionCommand).toBe("cat VERSION");
  });
});

describe("a resident", () => {
  test.each([
    ["mypy a && mypy b", "more than one program"],
    ["mypy src | tee log", "more than one program"],
    ["pyright > log", "redirects"],
    ["cd $API && pyright", "only the shell knows"],
    ["pyright $(git ls-files)", "only the shell knows"],
    ["pyright --verifytypes shop", "--verifytypes"],
    ["make typecheck", "generic"],
    ["ty check --python-version 3.9", "--python-version"],
    ["pyrefly check", "pyrefly init"],
    ["pyrefly check --search-path lib", "--search-path"],
    ["PYREFLY_PYTHON_VERSION=3.9 pyrefly check", "PYREFLY_PYTHON_VERSION"],
  ])("cannot stand in for %s", async (command, reason) => {
    expect((await checkerIn(makeProject(), command)).resident).toEqual({ whyNot: expect.stringContaining(reason) });
  });

  test.each(["cd api && A=1 uv run pyright --threads 2 --warnings src", "mypy --strict src"])(
    "can stand in for %s",
    async (command) => {
      expect((await checkerIn(makeProject(), command)).resident).toHaveProperty("start");
    },
  );
});

describe("the default command", () => {
  test.each([
    [{}, "mypy src", []],
    [{ "setup.cfg": "[flake8]\n", "pyproject.toml": "[tool.ruff]\n" }, "mypy src", []],
    [{ "mypy.ini": "[mypy]\nstrict = True\n" }, "mypy src", ["mypy.ini"]],
    [{ "pyproject.toml": '[tool.mypy]\nfiles = ["src"]\n[tool.pyright]\n' }, "mypy", ["pyproject.toml"]],
    [{ "pyproject.toml": "\ufeff[tool.pyright]\r\n" }, "pyright", ["pyproject.toml"]],
    [
      { "pyrightconfig.json": '{\n// shared\n"extends": "ci/base.json",\n}', "ci/base.json": "{}" },
      "pyright",
      ["pyrightconfig.json", "ci/base.json"],
    ],
    [{ "pyproject.toml": "[tool.basedpyright]\n" }, "basedpyright", ["pyproject.toml"]],
    [{ "pyproject.toml": "[tool.ty.rules]\n" }, "ty check", ["pyproject.toml"]],
    [{ "pyrefly.toml": "" }, "pyrefly check", ["pyrefly.toml"]],
  ])("with %j is %s", async (files, command, configFiles) => {
    expect(await checkerIn(makeProject({ "src/a.py": "", ...files }))).toMatchObject({ command, configFiles });
  });

  test("is the checker that the key names, on the module path", async () => {
    const checker = await checkerIn(makeProject(), undefined, { checker: "ty", modulePaths: ["my lib"] });
    expect(checker.command).toBe("ty check 'my lib'");
    expect(checker.infos).toEqual(["No test-command is set, so it is: ty check 'my lib'"]);
  });

  test("prefers the configured checker that is installed, also in the project's own environment", async () => {
    const project = makeProject({ "pyproject.toml": "[tool.mypy]\n[tool.ty]\n", ".venv/bin/ty": "" });
    chmodSync(join(project.root, ".venv/bin/ty"), 0o755);
    expect((await checkerIn(project, undefined, { env: { PATH: "" } })).command).toBe(".venv/bin/ty check");
  });

  test("in a flat project leaves out tests and ignored folders", async () => {
    const wrong = "x: int = ''\n";
    const project = makeProject({
      "shop/tests_of_faith.py": wrong,
      "tests/test_a.py": wrong,
      "build.old/b.py": wrong,
      ".hidden/c.py": wrong,
      ".gitignore": "build.old/\n",
    }).commit();
    const { errors } = await (await checkerIn(project)).run();
    expect(errors.map(({ file }) => file)).toEqual(["shop/tests_of_faith.py"]);
  });
});
