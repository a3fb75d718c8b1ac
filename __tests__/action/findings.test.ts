import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makeScenario, said } from "../support/github-scenario.ts";
import { makeProject } from "../support/project.ts";

// Findings that rest on no mutant, and the gate on findings, from the push to the comment.

const FILLER = "# filler\n".repeat(12);
const TYPED = `${FILLER}def size(name: str) -> int:\n    return len(name)\n`;
const WEAK = `from typing import Any\n${FILLER}def size(name: Any) -> Any:\n    return len(name)\n`;
const TOTAL = "from typing import Any\n\n\ndef _total() -> Any:\n    return 1 + 1\n";
const WEAKENINGS_ON = "[typemut.rules]\nweakened-annotation = true\n";
const inputs = { "test-command": "ty check", jobs: 1, "fail-on-findings": true };
const states = ({ github }) => github.comments.map(({ body }) => (body.includes("**Fixed.**") ? "fixed" : "open"));

test("a weakened annotation in a renamed file fails the gate, is said once, and is retired when it is put back", async () => {
  const scenario = await makeScenario({ "old.py": TYPED, "typemut.toml": WEAKENINGS_ON });
  scenario.author.git("mv", "old.py", "new.py");
  scenario.push({ "new.py": WEAK });
  const first = await scenario.run({ inputs });
  expect([first.exitCode, first.outputs.score]).toEqual([1, ""]);
  expect(said(first, "error")).toEqual([expect.stringContaining("2 finding(s) fail fail-on-findings: new.py:14")]);
  expect(scenario.anchors()).toEqual(["new.py:14"]);
  expect(scenario.github.comments[0].body).toMatch(
    /With `str` put back, ty still passes.*\+def size\(name: str\) -> int:|```suggestion\ndef size\(name: str\) -> int:/s,
  );
  expect(scenario.github.checkRuns.at(-1).conclusion).toBe("failure");

  scenario.push({ "new.py": `# moved\n${WEAK}` });
  await scenario.run({ inputs });
  expect(states(scenario)).toEqual(["open"]);

  // The new function has a survivor, which is no finding.
  scenario.push({ "new.py": `${TYPED}\n\ndef greet(name: str) -> str:\n    return name.title()\n` });
  const last = await scenario.run({ inputs });
  expect([last.exitCode, Number(last.outputs.survived) > 0, states(scenario)]).toEqual([0, true, ["fixed"]]);
});

test("by default a weakening is reported only where the values prove the type", async () => {
  const scenario = await makeScenario({ "a.py": TYPED });
  scenario.push({ "a.py": WEAK });
  const step = await scenario.run({ inputs });
  const { findings } = JSON.parse(readFileSync(step.outputs["results-file"], "utf8"));
  expect([step.exitCode, findings.map(({ rule }) => rule)]).toEqual([1, ["needless-any"]]);
});

test("shards share the files, and publish gates on all their findings without their configuration", async () => {
  const scenario = await makeScenario({ "b.py": TYPED, "typemut.toml": WEAKENINGS_ON });
  scenario.push({ "a.py": TOTAL, "b.py": WEAK.replace("-> Any", "-> int") });
  const downloads = makeProject();
  for (const part of [1, 2]) {
    const step = await scenario.run({ inputs: { ...inputs, mode: "analyze", shard: `${part}/2` } });
    expect([step.exitCode, step.outputs.findings]).toEqual([0, "1"]);
    downloads.write({ [`shards/${part}.json`]: readFileSync(step.outputs["results-file"]) });
  }
  const publishing = { mode: "publish", results: "shards", "fail-on-findings": true };
  const step = await scenario.run({ workspace: downloads.root, inputs: publishing });
  expect([step.exitCode, scenario.anchors()]).toEqual([1, ["b.py:14", "a.py:4"]]);
});

test("scope: affected comments at the call that took the last use of a member, until it is back", async () => {
  const callee =
    "def _pad(width: int | None) -> None:\n    print(width)\n\n\ndef _idle(size: int | None) -> None:\n    print(size)\n";
  const caller = (last: string) =>
    `from lib import _idle, _pad\n${FILLER}\ndef show(given: "int | None") -> None:  # pragma: no mutate\n    _pad(1)\n    _idle(${last.length})\n    _pad(${last})\n`;
  const scenario = await makeScenario({ "lib.py": callee, "app.py": caller("given") });
  scenario.push({ "app.py": caller("2") });
  const affected = { ...inputs, scope: "affected" };
  const first = await scenario.run({ inputs: affected });
  // `_idle` never got `None`, so this change did not bring that finding.
  expect([first.exitCode, first.outputs.findings, scenario.anchors()]).toEqual([1, "2", ["app.py:18"]]);
  expect(scenario.github.comments[0].body).toMatch(/last call that passed `None` to `_pad`.*lib\.py:1.*```diff/s);

  scenario.push({ "app.py": `${caller("given")}# more\n` });
  expect([(await scenario.run({ inputs: affected })).exitCode, states(scenario)]).toEqual([0, ["fixed"]]);
});

test("with no mutants, the gate passes neither after init nor when the time ran out, and the base travels in the results", async () => {
  const project = makeProject({
    "typemut.toml": `[typemut]\ntest-command = "ty check"\n${WEAKENINGS_ON}`,
    "shop.py": TYPED,
  }).commit();
  project.write({ "shop.py": WEAK.replaceAll("\n", "\r\n") });
  const gate = async () => (await project.cli(["report", "--fail-on-findings"])).stderr;
  await project.cli(["init", "--base", "main"]);
  project.commit();
  expect((await project.cli(["exec", "--max-duration", "0.001"])).exitCode).toBe(1);
  expect(await gate()).toContain("never passes on an unfinished run");
  expect((await project.cli(["exec"])).exitCode).toBe(0);
  expect(await gate()).toContain("2 finding(s) fail fail-on-findings");
});

test("with no base, report has the command confirm the findings that it fails on", async () => {
  const project = makeProject({ "typemut.toml": '[typemut]\ntest-command = "ty check"\n', "shop.py": TOTAL });
  expect((await project.cli(["run"])).exitCode).toBe(0);
  const { exitCode, stderr } = await project.cli(["report", "--fail-on-findings"]);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining("1 finding(s) fail fail-on-findings: shop.py:4")]);
});
