// The files whose mutants the benchmark judges.
import { PYMONGO } from "./changes.ts";
import type { Sample } from "./projects.ts";
import type { Throughput } from "./throughput.ts";

const CLICK = { project: "click", folder: "src/click" } as const;

export const SAMPLES: Record<string, Throughput & { tiny: string }> = {
  "click-mypy": {
    ...CLICK,
    modules: ["core", "parser", "utils"],
    command: "mypy",
    compared: 100,
    tiny: "globals",
  },
  "rich-mypy": {
    project: "rich",
    folder: "rich",
    modules: ["markdown", "pretty", "progress", "syntax", "table", "text", "traceback"],
    // rich has one cast that this mypy finds redundant, and the peer needs a passing baseline.
    command: "mypy --no-warn-redundant-casts",
    compared: 50,
    tiny: "_pick",
  },
  "click-pyright": {
    ...CLICK,
    modules: ["_textwrap", "_utils", "formatting", "globals", "parser"],
    command: "pyright",
    pyrightErrors: { "_compat.py": [512, 518], "core.py": [3733], "testing.py": [228] },
    compared: 12,
    peerShare: 12,
    tiny: "globals",
  },
  // mypy's own source, 131,000 lines.
  "large-mypy": {
    project: "mypy",
    folder: "mypy",
    modules: ["dmypy_server", "stubgenc", "stubutil", "suggestions"],
    command: "mypy --config-file mypy_self_check.ini --num-workers 0 -p mypy",
    compared: 40,
    tiny: "dmypy_util",
  },
};

export const LARGE_PYRIGHT: Sample = {
  ...PYMONGO,
  folder: "pymongo/synchronous",
  modules: ["collection", "database", "pool"],
};
