import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startCacheService } from "../support/github/cache-service.ts";
import { loose, makeScenario, said } from "../support/github-scenario.ts";
import { makeLibrary } from "../support/library.ts";

const NEEDED = "def find(key: str) -> int | None:\n    return 1 if key else None\n";

const reused = (step) =>
  JSON.parse(readFileSync(step.outputs["results-file"], "utf8")).mutants.map(({ judgedBy }) => judgedBy === "reuse");

async function cachedScenario(inputs, version?) {
  const scenario = await makeScenario();
  const cache = await startCacheService(version);
  onTestFinished(cache.close);
  scenario.push({ "shop.py": NEEDED });
  return {
    scenario,
    cache,
    kinds: () => cache.entries.map(({ key }) => key.split("-")[1]),
    run: (more = {}, workspace?) =>
      scenario.run({ workspace, inputs: { jobs: 1, ...inputs, ...more }, env: cache.env }),
  };
}

test("kills reach the next push; a corrupt or read-only Actions cache is no error", async () => {
  const { scenario, cache, kinds, run } = await cachedScenario({ "test-command": "ty check" });
  expect(reused(await run())).toEqual([false]);
  scenario.push({ "notes.txt": "x\n" });
  const second = await run();
  expect([reused(second), second.log.match(/Cache restored/g).length]).toEqual([[true], 1]);
  expect(kinds(), "nothing is uploaded again").toEqual(["kills"]);

  for (const entry of cache.entries) entry.archive = Buffer.from("not an archive");
  cache.readOnly = true;
  const step = await run();
  expect([step.exitCode, said(step, "error"), reused(step)]).toEqual([0, [], [false]]);
});

test("mypy's libraries reach both engines in the next push, and are uploaded again only after a change", async () => {
  const library = makeLibrary();
  const { scenario, cache, kinds } = await cachedScenario({});
  async function pushed(text) {
    scenario.push({ "shop.py": `import tools\n\nsize: int = tools.SIZE\n${text}` });
    const step = await scenario.run({
      inputs: { "test-command": "mypy shop.py" },
      env: { ...cache.env, ...library.env },
    });
    expect([step.exitCode, step.log]).toEqual([0, expect.stringContaining("Engine: resident")]);
    return kinds().filter((kind) => kind === "libraries").length;
  }
  expect(await pushed("")).toBe(1);
  expect([await pushed(loose("price")), scenario.anchors()]).toEqual([1, ["shop.py:4"]]);
  // A baseline that read the library would fail.
  library.changeUnnoticed("str");
  expect(await pushed("")).toBe(2);
});

test("kills travel by version 2 of the protocol, as on hosted runners", async () => {
  const { scenario, run } = await cachedScenario({ "test-command": "ty check", mode: "analyze" }, 2);
  // With all of its history, a checkout needs nothing from the server.
  const checkout = () => scenario.github.checkOut(scenario.pull().merge, 0);
  expect(reused(await run({}, checkout()))).toEqual([false]);
  expect(reused(await run({}, checkout()))).toEqual([true]);
});
