import { describe, expect, test } from "vitest";
import { loadSettings } from "../../src/config/load.ts";
import { makeProject, recordingLog } from "../support/project.ts";

function load(files, sources = {}) {
  const { root } = makeProject(files);
  const log = recordingLog();
  return { root, settings: loadSettings({ root, env: {}, ...sources }, log), warnings: log.warnings };
}

describe("where settings come from", () => {
  test("a project with no configuration gets the defaults", () => {
    const { settings, warnings } = load({ "src/a.py": "" });
    expect(settings).toMatchObject({
      modulePaths: ["src"],
      skipComments: ["type: ignore", "pragma: no mutate"],
      cacheKeyFiles: expect.arrayContaining(["uv.lock", "poetry.lock", "pdm.lock", "requirements*.txt"]),
      checker: "auto",
      incremental: false,
      jobs: 1,
    });
    expect(settings.operators).toHaveLength(8);
    expect(warnings).toEqual([]);
  });

  test("typemut.toml beats pyproject.toml, which serves when it is alone", () => {
    const pyproject = { "pyproject.toml": '[tool.typemut]\nmodule-path = "b"\ntimeout = 5\n' };
    expect(load(pyproject).settings).toMatchObject({ modulePaths: ["b"], timeout: 5 });
    const both = load({ ...pyproject, "typemut.toml": '[typemut]\nmodule-path = "a"\n' });
    expect(both.settings).toMatchObject({ modulePaths: ["a"], timeout: undefined });
  });

  test("a flag beats the file, which beats the entry point's default", () => {
    const files = { "typemut.toml": '[typemut]\nincremental = false\ntest-command = "a"\nchecker = "ty"\n' };
    const overrides = { testCommand: "b", checker: undefined };
    const { settings } = load(files, { overrides, defaults: { incremental: true, jobs: "auto" } });
    expect(settings).toMatchObject({ incremental: false, testCommand: "b", checker: "ty", jobs: "auto" });
  });

  test("globs under `all` apply to every operator", () => {
    const { settings } = load({ "typemut.toml": '[typemut.ignore-types]\nall = ["a.*"]\nwiden-type = ["b.B"]\n' });
    expect(settings.ignoreTypes.WidenType).toEqual(["a.*", "b.B"]);
    expect(settings.ignoreTypes.AddOptional).toEqual(["a.*"]);
  });

  test.each([
    ["CRLF", '[typemut]\r\nmodule-path = "lib"\r\n'],
    ["a BOM", '\uFEFF[typemut]\nmodule-path = "lib"\n'],
    ["a trailing slash", '[typemut]\nmodule-path = "./lib/"'],
    ["a backslash", "[typemut]\nmodule-path = '.\\lib'"],
  ])("a file with %s reads like a clean one", (_, text) => {
    const { settings, warnings } = load({ "typemut.toml": text });
    expect(settings.modulePaths).toEqual(["lib"]);
    expect(warnings).toEqual([]);
  });
});

describe("mistakes", () => {
  test("of two tables in one file, the skipped one is named", () => {
    const { warnings } = load({ "pyproject.toml": '[tool.typemut]\ntest-command = "lost"\n[typemut.rules]\n' });
    expect(warnings).toEqual([expect.stringContaining("[tool.typemut] is skipped")]);
  });

  test.each([
    ['modul-path = "a"', /unknown key "modul-path".*Did you mean "module-path"/],
    ['plugins = ["fastap"]', /"fastap" is skipped. Did you mean "fastapi"/],
    ['checker = "mypi"', /"mypi" is skipped. Did you mean "mypy"/],
    ['timeout = "30"', /timeout in \[typemut\] must be a number of seconds/],
    ["operators.add-optionl = false", /"add-optionl" in \[typemut.operators\].*"add-optional"/],
    ['ignore-types.widen = ["a"]', /"widen" in \[typemut.ignore-types\].*"widen-type"/],
    ["ignore-classes.all = 3", /all in \[typemut.ignore-classes\] must be a list/],
  ])("%s is a warning, and the other keys hold", (line, warning) => {
    const { settings, warnings } = load({ "typemut.toml": `[typemut]\ntest-command = "kept"\n${line}\n` });
    expect(warnings).toEqual([expect.stringMatching(warning)]);
    expect(settings.testCommand).toBe("kept");
  });

  test("a bad list item does not lose its neighbours", () => {
    const { settings } = load({ "typemut.toml": '[typemut]\nplugins = ["flask", "pydantic"]\n' });
    expect(settings.plugins).toEqual(["pydantic"]);
  });

  test("settings outside the table are named", () => {
    expect(load({ "typemut.toml": 'module-path = "a"\n' }).warnings).toEqual([expect.stringMatching(/no \[typemut\]/)]);
  });

  test("broken TOML is an error with its line", () => {
    expect(() => load({ "typemut.toml": "[typemut]\n\nmodule-path = src\n" })).toThrow(/typemut.toml, line 3/);
  });

  test("a UTF-16 file is an error that names the cause", () => {
    expect(() => load({ "typemut.toml": Buffer.from("\uFEFF[typemut]\n", "utf16le") })).toThrow(/not UTF-8/);
  });

  test("a named file that is missing is an error", () => {
    expect(() => load({}, { configFile: "nope.toml" })).toThrow(/Cannot read the configuration file .*nope.toml/);
  });

  test("a module path outside the project is refused", () => {
    expect(() => load({ "typemut.toml": '[typemut]\nmodule-path = "../x"\n' })).toThrow(/outside the project/);
  });
});
