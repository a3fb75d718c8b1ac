import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeProject } from "../support/project.ts";
import {
  config,
  judges,
  onLastMutant,
  SHOP,
  SHOP_VERDICTS,
  scriptedShop,
  shop,
  verdicts,
  warmed,
} from "../support/shop.ts";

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
    "the cache-key-files entry pdm.lock": { "pdm.lock": "" },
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

const USES_DEP = { "src/shop.py": "import dep\n\n\ndef stock() -> int | None:\n    return dep.count()\n" };
const dep = (type: string) => `def count() -> ${type}: ...\n`;

test.each([
  ["an ignored module", "src/dep.pyi", { ".gitignore": "src/dep.pyi\n" }],
  ["a stub in a hidden folder", ".stubs/dep.pyi", { "ty.toml": '[environment]\nextra-paths = [".stubs"]\n' }],
  ["a stub package", "typings/dep-stubs/__init__.pyi", { "ty.toml": '[environment]\nextra-paths = ["typings"]\n' }],
])("a kill goes with %s that it rests on", async (_, path, files) => {
  const project = await judgedOnce({ ...USES_DEP, ...files, [path]: dep("int | None") });
  expect(verdicts(project)).toEqual(["4 int killed"]);
  const { all } = await project.write({ [path]: dep("int") }).cli(RUN);
  expect([verdicts(project), all]).toEqual([["4 int survived"], expect.stringContaining("Reused 0 kill(s)")]);
});

test("kills go with a file outside the project that the checker says it read", async () => {
  const outside = makeProject({ "dep.pyi": dep("int | None") });
  const project = shop("mypy src", "incremental = true", {
    ...USES_DEP,
    "mypy.ini": `[mypy]\nmypy_path = ${outside.root}\n`,
  });
  await warmed(project).cli(["run"]);
  outside.write({ "dep.pyi": dep("int") });
  expect((await project.cli(["run"])).all).toContain("dep.pyi, which the checker read");
  expect(verdicts(project)).toEqual(["4 int survived"]);
});

test("a kill goes when its killing file leaves the check", async () => {
  const project = await judgedOnce({ "src/use.py": "from shop import stock\n\nstock() + 1\n" });
  const { all } = await project.write({ ".ignore": "src/use.py\n" }).cli(RUN);
  expect([verdicts(project).at(-1), all]).toEqual([
    "6 int | None survived",
    expect.stringContaining("Reused 2 kill(s)"),
  ]);
});

test("engine = command reuses no kill of a resident checker's", async () => {
  const project = shop("ty check src", SETTINGS, FILES);
  await project.cli(["run"]);
  expect(judges(project)).toContain("resident");
  expect((await project.cli(RUN)).all).toContain("Reused 1 kill(s)");
});

test("a false kill in the store is caught by the audit, which drops the store", async () => {
  const objection = 'if [ -e "$NOTES/object" ]; then echo "src/shop.py:1:1: error[misc] No"; exit 1; fi';
  const files = { ...FILES, "src/shop.py": "def stock() -> int:\n    return 2\n" };
  const { project, notes } = scriptedShop(onLastMutant(objection), SETTINGS, files);
  notes.write({ object: "" });
  await project.cli(RUN);
  rmSync(join(notes.root, "object"));
  expect((await project.cli(RUN)).all).toContain("A reused kill disagreed with test-command");
  expect([verdicts(project), project.results(".typemut/reuse.json").kills]).toEqual([["1 int | None survived"], []]);
});
