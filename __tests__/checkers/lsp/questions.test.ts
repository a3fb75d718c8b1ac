import { expect, test } from "vitest";
import { makeProject } from "../../support/project.ts";
import { places, residentIn } from "../checker-in.ts";

const FILES = {
  "pyrightconfig.json": '{"typeCheckingMode": "standard"}',
  "pyrefly.toml": "",
  "a.py": "def size() -> int:\n    return 1\n",
  "b.py": "def name() -> str:\n    return ''\n",
  "c.py": "from a import size\nx: int = size()\nknown: int = ''\n",
  "d.py": "from b import name\ny: str = name()\n",
};

test.each(["basedpyright", "ty check", "pyrefly check"])(
  "%s's resident answers for several edited files at once",
  async (command) => {
    const { check } = await residentIn(makeProject(FILES), command);
    const ask = (texts: object, errors: string) =>
      check({ worker: 0, texts: new Map(Object.entries(texts)), errors, timeoutMs: 120_000 });
    const both = { "a.py": FILES["a.py"].replace("int", "bytes"), "b.py": FILES["b.py"].replace("str", "bytes") };
    expect(places(await ask(both, "all"))).toEqual(["a.py:2", "b.py:2", "c.py:2", "d.py:2"]);
    expect(places(await ask(both, "edited-files"))).toEqual(["a.py:2", "b.py:2"]);
    expect(places(await ask(both, "first"))).toEqual(["a.py:2"]);
    expect(places(await ask({ "a.py": both["a.py"] }, "all"))).toEqual(["a.py:2", "c.py:2"]);
    const mended = { "b.py": "def name() -> int:\n    return 1\n", "d.py": FILES["d.py"].replace("str", "int") };
    expect(await ask(mended, "first")).toEqual({ is: "passed" });
    expect(await ask({}, "all")).toEqual({ is: "passed" });
  },
);
