import { cpSync, existsSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { PADDING } from "../../../bench/agreement/generate.ts";
import { olderMypyFolder } from "../../../scripts/older-mypy.ts";
import { parseCommand } from "../../../src/checkers/invocation.ts";
import { startMypyResident } from "../../../src/checkers/mypy/resident.ts";
import { makeProject, testEnv } from "../../support/project.ts";

/** Notes each class of the library and the project that mypy analyses. */
const WITNESS = `from mypy.plugin import Plugin

class Witness(Plugin):
    def get_customize_class_mro_hook(self, fullname):
        if fullname.startswith(("tools.", "own.")):
            open("analysed", "a").write(fullname + "\\n")

def plugin(version):
    return Witness
`;
const library = (type: string) => `class Tool:\n    size: ${type}\n`;
const own = (type: string) => `from tools import Tool\n\nclass Own:\n    size: ${type} = Tool().size\n${PADDING}`;

/** The command names only `main.py`, which imports the rest. */
function withLibrary({ folder = ".", mypy = undefined } = {}) {
  const packages = makeProject({
    "site-packages/tools/__init__.py": library("int"),
    "site-packages/tools/py.typed": "",
  });
  const files = { "mypy.ini": "[mypy]\nplugins = witness.py\n", "witness.py": WITNESS, "main.py": "import own\n" };
  const project = makeProject();
  const write = (file: string, text: string) => project.write({ [join(folder, file)]: text });
  for (const [file, text] of Object.entries({ ...files, "own.py": own("int") })) write(file, text);
  const root = join(project.root, folder);
  const PYTHONPATH = [join(packages.root, "site-packages"), ...(mypy ? [olderMypyFolder(mypy)] : [])].join(delimiter);
  const env = { ...testEnv, PYTHONPATH };
  const cache = join(makeProject().root, "libraries");

  async function build(flags = "") {
    write("analysed", "");
    const launch = { root, env, libraryCache: cache, signal: new AbortController().signal };
    const resident = await startMypyResident(parseCommand(`python -m mypy ${flags} main.py`).calls[0], launch);
    const analysed = [...new Set(project.read(join(folder, "analysed")).match(/\S+/g))];
    const texts = new Map([["own.py", own("bytes")]]);
    const { is } = await resident.check({ worker: 0, texts, errors: "first", timeoutMs: 60_000 });
    await resident.close();
    expect(is).toBe("failed");
    return { analysed, errors: resident.baseline.map(({ file, code }) => `${file} ${code}`) };
  }
  return { packages, root, env, cache, write, build };
}

const BOTH = ["tools.Tool", "own.Own"];

test.each([undefined, "1.20.0"])(
  "a later build reads only the project, and a library that has changed (mypy %s)",
  async (mypy) => {
    const { packages, root, env, cache, write, build } = withLibrary({ mypy });
    expect(await build()).toEqual({ analysed: BOTH, errors: [] });
    expect(await build()).toEqual({ analysed: ["own.Own"], errors: [] });

    // mypy's own cache would miss an edit that keeps the size and the time.
    const { atime, mtime } = statSync(join(root, "own.py"));
    write("own.py", own("str"));
    utimesSync(join(root, "own.py"), atime, mtime);
    cpSync(cache, join(root, ".mypy_cache"), { recursive: true, preserveTimestamps: true });
    write("analysed", "");
    const command = await execa("python", ["-m", "mypy", "main.py"], { cwd: root, env, reject: false });
    expect(command.stdout).toContain("own.py:4: error");
    expect(await build()).toEqual({ analysed: ["own.Own"], errors: ["own.py assignment"] });

    packages.write({ "site-packages/tools/__init__.py": `${library("str")}\n` });
    expect(await build()).toEqual({ analysed: BOTH, errors: [] });
  },
);

test("a damaged cache costs only time", async () => {
  const { cache, build } = withLibrary();
  await build();
  const paths = readdirSync(cache, { recursive: true }).map((name) => join(cache, name));
  for (const path of paths.filter((one) => statSync(one).isFile())) writeFileSync(path, "damaged");
  expect(await build()).toEqual({ analysed: BOTH, errors: [] });
});

test("a project that lies where libraries do is not taken from the cache", async () => {
  const { build } = withLibrary({ folder: "typeshed" });
  await build();
  expect((await build()).analysed).toContain("own.Own");
});

test.each([
  ["--no-incremental", undefined],
  ["--cache-dir=/dev/null", undefined],
  ["", "1.10.1"],
])("none is kept with '%s' (mypy %s)", async (flags, mypy) => {
  const { root, cache, build } = withLibrary({ mypy });
  cpSync(root, cache, { recursive: true });
  await build(flags);
  expect([existsSync(cache), existsSync(join(root, ".mypy_cache"))]).toEqual([false, false]);
});
