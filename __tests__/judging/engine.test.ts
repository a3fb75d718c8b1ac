import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import { config, judges, SHOP_VERDICTS, shop, verdicts } from "../support/shop.ts";

/** A mypy plugin that objects to `spy(value)` when `condition` holds, so that the two engines can be made to differ. */
function plugin(condition: string) {
  return {
    "mypy.ini": "[mypy]\nplugins = differ.py\n",
    "differ.py": `from mypy.plugin import Plugin

class Differ(Plugin):
    def get_function_hook(self, name):
        def hook(context):
            resident = self.options.preserve_asts
            optional = "None" in str(context.arg_types[0][0])
            if ${condition}:
                context.api.fail("the plugin objects", context.context)
            return context.default_return_type
        return hook if name == "shop.spy" else None

def plugin(version):
    return Differ
`,
    "src/shop.py": "def spy(value: object) -> None: ...\ndef stock() -> int:\n    return 2\nspy(stock())\n",
  };
}

test("a plain call gets a resident checker, and an audit that begins with a kill that shows only elsewhere", async () => {
  const project = shop("mypy src", "", {
    "src/a.py": "def a() -> int:\n    return 1\n",
    "src/b.py": "import a\na.a() + 1\n",
  });
  const { stderr } = await project.cli(["run", "--jobs", "2"]);
  expect(stderr).toMatch(/Engine: resident mypy.*Audit: the command agrees/s);
  expect(verdicts(project)).toEqual(["1 int | None killed", ...SHOP_VERDICTS]);
  expect(judges(project)).toEqual(["command", "resident", "resident", "resident"]);

  expect((await project.cli(["report", "--fail-under", "100"])).exitCode).toBe(1);
  expect(judges(project).at(-1)).toBe("command");
});

test("with a resident checker and no cache, the baseline runs only in a worktree", async () => {
  const notes = makeProject();
  const ty = `#!/bin/sh\nif [ "$*" = "check src" ]; then echo "$PWD" >> ${notes.root}/runs; fi\nexec ty "$@"\n`;
  chmodSync(join(notes.write({ ty }).root, "ty"), 0o755);
  const project = shop(`${notes.root}/ty check src`);
  expect((await project.cli(["run", "--jobs", "2"])).stderr).toContain("Engine: resident ty");
  // The other run is the audit.
  const folders = notes.read("runs").trim().split("\n");
  expect([folders.length, folders.includes(project.root), verdicts(project)]).toEqual([2, false, SHOP_VERDICTS]);
});

test("the log says why the command is the engine", async () => {
  expect((await shop().cli(["run", "--engine", "command"])).stderr).toMatch(
    /Engine: command.*engine is set to command/,
  );
  expect((await shop("sh -c 'ty check src'", 'checker = "generic"').cli(["run"])).stderr).toMatch(
    /Engine: command.*generic/,
  );
});

test("a language server does not judge a file that callers reach through a symlink", async () => {
  const project = shop("ty check src app.py", "", {
    "src/shop.py": "def stock() -> int:\n    return 2\n",
    "app.py": "from alias.shop import stock\nstock() + 1\n",
  });
  symlinkSync("src", join(project.root, "alias"));
  const { all } = await project.cli(["run"]);
  expect(all).toContain("A symlink leads to src/shop.py");
  expect(all).not.toContain("disagreed");
  expect([verdicts(project), judges(project)]).toEqual([["1 int | None killed"], ["command"]]);
});

test("a resident baseline that differs from the command's is not used", async () => {
  const project = shop("mypy src", "", plugin("resident"));
  expect((await project.cli(["run"])).stderr).toMatch(/Engine: command.*baseline differs.*the plugin objects/);
  expect(verdicts(project)).toEqual(["2 int | None survived"]);
});

test("a false kill is caught by the audit, and the command judges again", async () => {
  const project = shop("mypy src", "", plugin("resident and optional"));
  const { stderr } = await project.cli(["run"]);
  expect(stderr).toMatch(/disagreed with test-command at src\/shop\.py:2.*Switched to the command/);
  expect([verdicts(project), judges(project)]).toEqual([["2 int | None survived"], ["command"]]);
  expect(project.results().notices.join()).toContain("disagreed");
});

test("workers that check the original by its absolute path give no survivors", async () => {
  const project = shop();
  project.write(config(`mypy ${project.root}/src`)).commit();
  await project.cli(["run", "--jobs", "2"]);
  expect(project.results().mutants.map(({ status }) => status)).toEqual(["unchecked", "unchecked", "unchecked"]);
});

test.each(["auto", "command"])(
  "a known error that a mutant only rewords is no kill, with engine %s",
  async (engine) => {
    const project = shop("ty check src", "", { "src/shop.py": 'def bad() -> int | None:\n    return "text"\n' });
    await project.cli(["run", "--allow-baseline-errors", "--engine", engine]);
    expect(verdicts(project)).toEqual(["1 int survived"]);
  },
);

test("report confirms with the settings of the run, and goes by the stored verdicts once the source has changed", async () => {
  const project = shop("ty check src", "", { "src/known.py": "1 + ''\n" });
  await project.cli(["run", "--allow-baseline-errors"]);
  const stored = project.read(".typemut/results.json");
  expect((await project.cli(["report", "--fail-under", "100"])).exitCode).toBe(1);
  expect(judges(project).at(-1)).toBe("command");

  project.write({ ".typemut/results.json": stored, "src/shop.py": "" });
  const { exitCode, stderr } = await project.cli(["report", "--fail-under", "100"]);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining("has not confirmed. A Python file has changed")]);
});
