import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loose, makeScenario, said } from "../support/github-scenario.ts";

test.each([
  [{ scope: "lines" }, 'The scope input must be one of changed-files, changed-lines, affected, all, but is "lines".'],
  [{ "allow-dirty": "yes" }, "The allow-dirty input must be one of true, false"],
  [{ "max-comments": "-1" }, "The max-comments input must be a whole number"],
  [{ shard: "1/2" }, "The shard input needs mode: analyze"],
  [{ "working-directory": "nowhere" }, "does not exist. Check -C or working-directory."],
  [{ base: "nowhere" }, 'The base input "nowhere" is no branch'],
])("%o fails the step with a message and posts nothing", async (inputs, message) => {
  const scenario = await makeScenario();
  scenario.push({ "shop.py": loose("price") });
  const step = await scenario.run({ inputs });

  expect(step.exitCode).toBe(1);
  expect(said(step, "error")).toEqual([expect.stringContaining(message)]);
  expect(scenario.writes()).toEqual([]);
});

test("an unset input leaves the configuration file its say, and a set one beats it", async () => {
  const config = '[typemut]\nmodule-path = "a"\ntest-command = "exit 0"\nchecker = "generic"\n';
  const scenario = await makeScenario({ "typemut.toml": config });
  scenario.push({ "a/x.py": loose("price"), "b/x.py": loose("price"), "c/x.py": loose("price") });
  const mutated = async (inputs) => {
    const step = await scenario.run({ inputs: { mode: "analyze", jobs: 1, results: "out/r.json", ...inputs } });
    const { mutants, checker } = JSON.parse(readFileSync(join(step.workspace, "out/r.json"), "utf8"));
    return [checker.command, ...mutants.map(({ file }) => file)];
  };
  expect(await mutated({})).toEqual(["exit 0", "a/x.py"]);
  expect(await mutated({ "module-path": "b\nc" })).toEqual(["exit 0", "b/x.py", "c/x.py"]);
});

test("nothing to mutate is a success that says why, and needs no checker", async () => {
  const scenario = await makeScenario({ "shop.py": loose("price") });
  scenario.push({ "README.md": "more\n" });
  const step = await scenario.run({ inputs: { "test-command": "no-such-checker", "fail-under": 90 } });

  expect(step.exitCode).toBe(0);
  expect(step.summary).toMatch(/Python/);
  expect(step.outputs).toMatchObject({ score: "", killed: "0", survived: "0", findings: "0" });
  expect(scenario.writes()).toEqual(["201 POST /check-runs"]);
  expect(scenario.github.checkRuns[0].conclusion).toBe("success");
});
