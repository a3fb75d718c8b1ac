import { resolve } from "node:path";
import { expect, test } from "vitest";
import { makeProject } from "../../support/project.ts";
import { checkerIn } from "../checker-in.ts";

/** Stands where mypy would, and prints what mypy's own option parser finds. */
const ASK_MYPY = `import os, sys
from mypy.main import process_options
options = process_options([*sys.argv[1:], "-c", "pass"])[1]
print(os.path.abspath(options.config_file) if options.config_file else "", os.path.abspath(options.cache_dir))
`;
const ini = (folder: string) => `[mypy]\ncache_dir = ${folder}\n`;
const toml = (folder: string) => `[tool.mypy]\ncache_dir = "${folder}"\n`;

test.each([
  ["by default", {}, "mypy", "local"],
  ["in mypy.ini before pyproject.toml", { "mypy.ini": ini("a"), "pyproject.toml": toml("b") }, "mypy", "local"],
  ["past a file with no table", { "pyproject.toml": "", "setup.cfg": "[mypy]\r\ncache_dir: c/d\r\n" }, "mypy", "local"],
  ["in the variable before the file", { ".mypy.ini": ini("a") }, "MYPY_CACHE_DIR=b mypy", "local"],
  ["in the flag before the variable", {}, "MYPY_CACHE_DIR=b mypy --cache-dir=c", "local"],
  ["in a named file", { "ci/m.toml": toml("a"), "mypy.ini": ini("b") }, "mypy --config-file ci/m.toml", "local"],
  ["from a subfolder", { "mypy.ini": ini("a"), "api/a.py": "" }, "cd api && mypy", "local"],
  ["beside its file", { "mypy.ini": ini("$MYPY_CONFIG_FILE_DIR/a"), "api/a.py": "" }, "cd api && mypy", "local"],
  ["under ~", { "home/.mypy.ini": ini("~/cache") }, "mypy", "shared"],
  ["under a variable", { "pyproject.toml": toml("$STORE/cache") }, "mypy", "shared"],
])("the cache is found %s, as mypy finds it", async (_, files, command, kind) => {
  const project = makeProject({ ...files, ".git/HEAD": "", "ask.py": ASK_MYPY });
  const env = { HOME: `${project.root}/home`, XDG_CONFIG_HOME: "", STORE: `${project.root}/store` };
  const { cache, configFiles, shell } = await checkerIn(project, command, { env });
  const { stdout } = await shell(command.replace(/\bmypy\b/, `python ${project.root}/ask.py`));
  const absolute = (path?: string) => (path ? resolve(project.root, path) : "");
  expect(`${absolute(configFiles[0])} ${absolute(cache.path)}\n`).toBe(stdout);
  expect(cache.is).toBe(kind);
});

test.each(["/dev/null", "../cache"])("%s is nothing to copy", async (folder) => {
  expect((await checkerIn(makeProject(), `mypy --cache-dir ${folder}`)).cache).toEqual({ is: "none" });
});

test("a shared cache can be made private, unless the command pins it", async () => {
  const configured = await checkerIn(makeProject({ "mypy.ini": ini("/var/cache/mypy") }), "mypy");
  expect(configured.envWithPrivateCache("/own")).toEqual({ MYPY_CACHE_DIR: "/own" });
  expect(configured.cache.advice).toContain("set cache_dir to a relative path");
  const pinned = await checkerIn(makeProject(), "mypy --cache-dir /var/cache/mypy");
  expect(pinned.cache).toMatchObject({ is: "shared", pinned: true });
  expect(pinned.envWithPrivateCache("/own")).toEqual({});
});

test("mypy in several processes can run cold, as it must for the timeout to grow", async () => {
  const project = makeProject({ "mypy.ini": "[mypy]\nnum_workers = 2\n", "a.py": "" });
  const env = (await checkerIn(project, "mypy a.py")).envWithCacheIn(makeProject().root);
  expect((await (await checkerIn(project, "mypy a.py", { env })).run()).is).toBe("passed");
});
