import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { makeProject, testEnv } from "../support/project.ts";
import { SHOP_VERDICTS, scriptedShop, shop, verdicts, warmCache, warmed } from "../support/shop.ts";

const BY_COMMAND = ["run", "--engine", "command"];

/** Its mutants all have the same size, and their verdicts alternate. */
const TWINS = `${[..."abcd"].map((name) => `def ${name}() -> int:\n    return 1\n`).join("")}b() + d()\n`;

test.each(["1", "2"])("mutants of equal size each get their own verdict (%s jobs)", async (jobs) => {
  const project = warmed(shop("mypy src", "", { "src/shop.py": TWINS }));
  const { stderr } = await project.cli([...BY_COMMAND, "--jobs", jobs]);
  expect(stderr).toContain("Type checker: mypy (cache: .mypy_cache)");
  expect(project.results().mutants.map(({ status }) => status)).toEqual(["survived", "killed", "survived", "killed"]);
});

test("the cache that is left behind does not hide the user's next edit of the same size", async () => {
  const source = "def a() -> int:\n    return 1\ndef b() -> int:\n    return 1\na() + 1\n";
  const project = warmed(shop("mypy src", "", { "src/shop.py": source }));
  await project.cli(BY_COMMAND);
  project.write({ "src/shop.py": source.replace("int", "int | None") });
  expect((await execa("mypy", ["src"], { cwd: project.root, env: testEnv, reject: false })).exitCode).toBe(1);
});

test("every worker starts warm, in a copy of its own, also where the cache is a tracked symlink", async () => {
  const elsewhere = makeProject();
  warmCache(join(elsewhere.root, "cache"));
  symlinkSync("nowhere", join(elsewhere.root, "cache/link"));
  const script = `echo "$(cd cache; pwd -P) $(readlink cache/link)" >> "$NOTES/caches"
mypy -v src 2> "$NOTES/$$"; status=$?
grep -c "Metadata fresh for builtins" "$NOTES/$$" >> "$NOTES/warm"; exit $status`;
  const { project, note } = scriptedShop(script);
  project.write({
    "typemut.toml": '[typemut]\ntest-command = "sh check.sh"\nchecker = "mypy"\n',
    "mypy.ini": "[mypy]\ncache_dir = cache\n",
  });
  symlinkSync(join(elsewhere.root, "cache"), join(project.root, "cache"));
  const { stderr } = await project.commit().cli(["run", "--jobs", "2"]);
  expect(stderr).toContain("Type checker: mypy (config: mypy.ini; cache: cache)");
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
  expect(new Set(note("warm"))).toEqual(new Set(["1"]));
  expect([...new Set(note("caches"))]).toEqual(Array(3).fill(expect.stringMatching(/\/cache nowhere$/)));
});

test("a cache that a flag makes shared gets a warning, and the verdicts stay right", async () => {
  const cache = join(makeProject().root, "cache");
  warmCache(cache);
  const project = shop(`mypy --cache-dir ${cache} src`, "", { "src/shop.py": TWINS });
  const { stderr } = await project.cli([...BY_COMMAND, "--jobs", "2"]);
  expect(stderr).toMatch(/workers share mypy's cache.*take turns.*relative path/);
  expect(project.results().mutants.map(({ status }) => status)).toEqual(["survived", "killed", "survived", "killed"]);
});

/** Runs two workers as if the checker were mypy with this cache, and gives the folders that it would have used. */
async function cachesUsed(cacheDir: string, prepare = (_root: string) => {}) {
  const { project, note } = scriptedShop('realpath -m "$MYPY_CACHE_DIR" >> "$NOTES/caches"; ty check -q src; exit');
  project.write({ "typemut.toml": '[typemut]\ntest-command = "sh check.sh"\nchecker = "mypy"\n' }).commit();
  prepare(project.root);
  const { stderr } = await project.cli(["run", "--jobs", "2"], { MYPY_CACHE_DIR: cacheDir });
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
  return { stderr, count: new Set(note("caches")).size };
}

test("where the environment can override an absolute cache, each worker gets its own", async () => {
  const { stderr, count } = await cachesUsed(makeProject().root);
  expect([stderr, count]).toEqual([expect.stringContaining("workers share"), 3]);
});

test("a cache outside the project is neither listed nor shared", async () => {
  const { stderr, count } = await cachesUsed("../cache");
  expect(stderr).toContain("Type checker: mypy\n");
  expect([stderr, count]).toEqual([expect.not.stringContaining("Warning"), 3]);
});

test.each(["/dev/null", "missing"])("the cache %s gets no warning", async (cacheDir) => {
  expect((await cachesUsed(cacheDir)).stderr).not.toContain("Warning");
});

test("a cache that cannot be copied is a warning", async () => {
  const { stderr } = await cachesUsed("cache", (root) =>
    execFileSync("sh", ["-c", "mkdir cache; mkfifo cache/pipe"], { cwd: root }),
  );
  expect(stderr).toContain("a worker starts cold");
});
