import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { config, judges, SHOP, SHOP_VERDICTS, shop, verdicts } from "../support/shop.ts";

const SETTINGS = 'incremental = true\nchecker-version-command = "cat version.txt"';
const FILES = {
  "src/shop.py": `import near\n${SHOP}`,
  "src/near.py": "import far\n",
  "src/far.py": "",
  "src/unrelated.py": "",
  "version.txt": "1",
  "ty.toml": "",
  "requirements-dev.txt": "",
};
const REUSED = ["reuse", "reuse", "command"];
const JUDGED = ["command", "command", "command"];
const RUN = ["run", "--engine", "command"];

async function judgedOnce(files = {}) {
  const project = shop("ty check src", SETTINGS, { ...FILES, ...files });
  await project.cli(RUN);
  return project;
}

test("kills are reused after an unrelated change, and survivors run again", async () => {
  const project = await judgedOnce();
  const first = verdicts(project);
  const { stderr } = await project.write({ "src/unrelated.py": "x = 1\n" }).cli(RUN);
  expect(stderr).toContain("Reused 2 kill(s)");
  expect([judges(project), verdicts(project)]).toEqual([REUSED, first]);
});

test("a change in what the file imports, however far away, drops its kills", async () => {
  const project = await judgedOnce();
  await project.write({ "src/far.py": "x = 1\n" }).cli(RUN);
  expect(judges(project)).toEqual(JUDGED);
});

test("a kill goes with the caller that proved it", async () => {
  const project = await judgedOnce({ "src/use.py": "from shop import stock\n\nstock() + 1\n" });
  expect(verdicts(project).at(-1)).toBe("6 int | None killed");
  await project.write({ "src/use.py": "" }).cli(RUN);
  expect([judges(project), verdicts(project).at(-1)]).toEqual([REUSED, "6 int | None survived"]);
});

test("a change of the checker, its configuration, the command or a key file drops all, and is named", async () => {
  const project = await judgedOnce();
  const changes = {
    "the checker's version": { "version.txt": "2" },
    "the checker's configuration in ty.toml": { "ty.toml": "[rules]\n" },
    "test-command": config("ty check ./src", SETTINGS),
    "the cache-key-files entry requirements-dev.txt": { "requirements-dev.txt": "ty\n" },
    "the cache-key-files entry uv.lock": { "uv.lock": "" },
  };
  for (const [cause, files] of Object.entries(changes)) {
    expect((await project.write(files).cli(RUN)).stderr).toContain(`because of a change in ${cause}.`);
    expect(judges(project)).toEqual(JUDGED);
  }
});

test("a store from another version of this tool or of Python is dropped", async () => {
  const project = await judgedOnce();
  const store = project.results(".typemut/reuse.json");
  Object.assign(store.conditions, { "the version of typemut-action": "0", "the Python version": "0" });
  const { stderr } = await project.write({ ".typemut/reuse.json": JSON.stringify(store) }).cli(RUN);
  expect(stderr).toContain("a change in the version of typemut-action; the Python version.");
});

test("--refresh and --no-incremental judge everything, and the store still serves afterwards", async () => {
  const project = await judgedOnce();
  for (const flag of ["--refresh", "--no-incremental"]) {
    await project.cli([...RUN, flag]);
    expect(judges(project)).toEqual(JUDGED);
  }
  await project.cli(RUN);
  expect(judges(project)).toEqual(REUSED);
});

test("nothing is reused past a failing baseline", async () => {
  const project = await judgedOnce();
  expect((await project.write({ "src/unrelated.py": "nowhere\n" }).cli(RUN)).exitCode).toBe(2);
  expect(judges(project)).toEqual([undefined, undefined, undefined]);
});

test("a store that is corrupt, or cannot be written, is no error", async () => {
  const corrupt = shop().write({ ".typemut/reuse.json": '{"version": 1, "kills": [7' });
  const unwritable = shop();
  mkdirSync(join(unwritable.root, ".typemut/reuse.json"), { recursive: true });
  for (const project of [corrupt, unwritable]) {
    expect((await project.cli([...RUN, "--incremental"])).exitCode).toBe(0);
    expect(verdicts(project)).toEqual(SHOP_VERDICTS);
  }
});
