import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readResults } from "../../src/results/store.ts";
import { BOT } from "../support/github/state.ts";
import { makeScenario } from "../support/github-scenario.ts";
import { makeProject } from "../support/project.ts";
import { judges } from "../support/shop.ts";

// What release 1.0 (commit e365ec2) wrote for one small project. These files are never made again.

const fixture = (name: string) => readFileSync(new URL(`1.0/${name}`, import.meta.url), "utf8");
const RESULTS = JSON.parse(fixture("results.json"));
const SHOP = RESULTS.files["src/shop.py"].text;
const shopWith = (files = {}) =>
  makeProject({ "src/shop.py": SHOP, "typemut.toml": fixture("typemut.toml"), ...files });

test("results open whole, and are reported and published without a checker", async () => {
  const project = makeProject({ ".typemut/results.json": fixture("results.json") });
  expect(readResults(`${project.root}/.typemut/results.json`)).toMatchObject(RESULTS);
  expect((await project.cli(["report"])).stdout).toMatch(/shop\.py:4.*shop\.py:8.*33\.3%/s);

  const scenario = await makeScenario();
  scenario.push({ "src/shop.py": SHOP });
  await scenario.publish({ results: RESULTS });
  expect(scenario.anchors()).toEqual(["src/shop.py:4", "src/shop.py:8"]);
  expect(scenario.github.comments[0].body).toContain("```suggestion\ndef price() -> int:\n```");
});

test("a baseline file accepts the same survivors, and an update leaves it as it is", async () => {
  const project = shopWith({ "baseline.json": fixture("baseline.json") });
  expect((await project.cli(["run", "--baseline", "baseline.json"])).exitCode).toBe(0);
  await project.cli(["report", "--baseline", "baseline.json", "--update-baseline"]);
  expect(project.read("baseline.json")).toBe(fixture("baseline.json"));
});

test("a store of kills is reused under the same conditions", async () => {
  const project = shopWith();
  await project.cli(["run", "--incremental"]);
  // The versions are this machine's and this release's.
  const store = JSON.parse(fixture("reuse.json"));
  const { conditions } = project.results(".typemut/reuse.json");
  for (const name of ["the Python version", "the version of typemut-action"]) store.conditions[name] = conditions[name];
  await project.write({ ".typemut/reuse.json": JSON.stringify(store) }).cli(["run", "--incremental"]);
  expect(judges(project).at(-1)).toBe("reuse");
});

test("a journal restores the file that a killed run left", async () => {
  const mutant = SHOP.replace("int | None", "int");
  const project = shopWith({ "src/shop.py": mutant, ".typemut/journal.json": fixture("journal.json") });
  await project.cli(["init"]);
  expect(project.read("src/shop.py")).toBe(SHOP);
});

test("a comment is not repeated while its finding stands, and is retired when it has no proof", async () => {
  const scenario = await makeScenario({ "typemut.toml": fixture("typemut.toml") });
  const { github } = scenario;
  const { head } = scenario.push({ "src/shop.py": SHOP });
  for (const { path, line, body } of JSON.parse(fixture("comments.json"))) {
    github.comments.push({
      id: github.nextId++,
      pull: 1,
      path,
      original_line: line,
      body,
      commit_id: head,
      user: { login: BOT },
    });
  }
  await scenario.run({ inputs: { jobs: 1 } });
  expect(github.comments.map(({ body }) => /v1 (\w+)/.exec(body)[1])).toEqual(["open", "fixed"]);
  expect(github.comments[1].body).toContain("Withdrawn");
});
