import { cpSync, existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { PADDING } from "../../../bench/agreement/generate.ts";
import { olderMypyFolder } from "../../../scripts/older-mypy.ts";
import { parseCommand } from "../../../src/checkers/invocation.ts";
import { startMypyResident } from "../../../src/checkers/mypy/resident.ts";
import { makeLibrary, writeUnnoticed } from "../../support/library.ts";
import { makeProject, testEnv } from "../../support/project.ts";

const own = (type: string) => `import tools\n\nsize: ${type} = tools.SIZE\n${PADDING}`;

/** The command names only `main.py`, which imports the rest. */
function withLibrary({ folder = ".", mypy = undefined, config = "" } = {}) {
  const library = makeLibrary();
  const files = {
    "main.py": "import own\n",
    "own.py": own("int"),
    "mypy.ini": `[mypy]\n${config}\n`,
    "idle.py": "from mypy.plugin import Plugin\nplugin = lambda version: Plugin\n",
  };
  const project = makeProject(
    Object.fromEntries(Object.entries(files).map(([file, text]) => [join(folder, file), text])),
  );
  const root = join(project.root, folder);
  const PYTHONPATH = [library.env.PYTHONPATH, ...(mypy ? [olderMypyFolder(mypy)] : [])].join(delimiter);
  const env = { ...testEnv, PYTHONPATH };
  const cache = join(makeProject().root, "libraries");

  async function baselineErrors() {
    const launch = { root, env, libraryCache: cache, signal: new AbortController().signal };
    const resident = await startMypyResident(parseCommand("python -m mypy main.py").calls[0], launch);
    const texts = new Map([["own.py", own("bytes")]]);
    const { is } = await resident.check({ worker: 0, texts, errors: "first", timeoutMs: 60_000 });
    await resident.close();
    expect(is).toBe("failed");
    return resident.baseline.length;
  }
  return { library, root, env, cache, baselineErrors };
}

test.each([undefined, "1.20.0"])(
  "a later build takes libraries from the cache, and never the project (mypy %s)",
  async (mypy) => {
    const { library, root, env, cache, baselineErrors } = withLibrary({ mypy });
    expect(await baselineErrors()).toBe(0);
    library.changeUnnoticed("str");
    expect(await baselineErrors()).toBe(0);

    writeUnnoticed(join(root, "own.py"), own("str"));
    cpSync(cache, join(root, ".mypy_cache"), { recursive: true, preserveTimestamps: true });
    const command = await execa("python", ["-m", "mypy", "main.py"], { cwd: root, env, reject: false });
    expect(command.stdout).toContain("own.py:3: error");
    expect(await baselineErrors()).toBe(1);

    library.change("str");
    expect(await baselineErrors()).toBe(0);
  },
);

test("a project that lies where libraries do is not taken from the cache", async () => {
  const { root, baselineErrors } = withLibrary({ folder: "typeshed" });
  await baselineErrors();
  writeUnnoticed(join(root, "own.py"), own("str"));
  expect(await baselineErrors()).toBe(1);
});

test.each([{ config: "plugins = idle.py" }, { config: "incremental = False" }, { mypy: "1.10.1" }])(
  "none is kept with %j",
  async (options) => {
    const { root, cache, baselineErrors } = withLibrary(options);
    await baselineErrors();
    expect([existsSync(cache), existsSync(join(root, ".mypy_cache"))]).toEqual([false, false]);
  },
);
