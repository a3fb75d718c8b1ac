// A project of generated programs, with the changes to ask about.
import { createHash } from "node:crypto";
import { type Change, type Files, mutantsOf } from "./compare.ts";
import { generateProgram } from "./generate.ts";

const PYPROJECT = `[project]
name = "generated"
version = "0"
requires-python = ">=3.12"

[tool.mypy]
python_version = "3.12"
warn_unused_ignores = true
warn_unreachable = true
strict_equality = true

[tool.pyright]
pythonVersion = "3.12"

[tool.pyrefly]
python-version = "3.12"
`;

export interface GeneratedProject {
  readonly files: Files;
  readonly mutants: readonly Change[];
  /** One a program. Each edits two files in several places, and asks for all errors. */
  readonly probes: readonly Change[];
}

export async function generatedProject(seeds: readonly number[], mutantsEach: number): Promise<GeneratedProject> {
  const files: Files = { "pyproject.toml": PYPROJECT };
  const probes = seeds.map((seed): Change => {
    const placed = (texts: Files) =>
      Object.fromEntries(Object.entries(texts).map(([name, text]) => [`src/p${seed}/${name}`, text]));
    const program = generateProgram(`${seed}`);
    Object.assign(files, placed(program.files));
    return { label: `the probe of p${seed}`, texts: placed(program.probed), errors: "all" };
  });
  // `use.py` is the end of every route, and `base.py` is the same in all programs.
  const planned = await mutantsOf(files, (file) => !/\/(use|base)\.py$/.test(file));
  const rankOf = ({ label }: Change) => createHash("sha256").update(label).digest().readUInt32BE();
  const mutants = seeds.flatMap((seed) => {
    const own = planned.filter(({ label }) => label.startsWith(`src/p${seed}/`));
    return own.sort((one, other) => rankOf(one) - rankOf(other)).slice(0, mutantsEach);
  });
  return { files, probes, mutants };
}
