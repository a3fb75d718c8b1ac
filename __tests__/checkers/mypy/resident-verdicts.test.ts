import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { OLDER_MYPY, olderMypyFolder } from "../../../scripts/older-mypy.ts";
import type { CheckerError, Resident } from "../../../src/checkers/checker.ts";
import { parseCommand } from "../../../src/checkers/invocation.ts";
import { mypyErrors } from "../../../src/checkers/mypy/output.ts";
import { startMypyResident } from "../../../src/checkers/mypy/resident.ts";
import { runShell } from "../../../src/system/processes.ts";
import { testEnv } from "../../support/project.ts";
import { KILLED, mutated, original, PARTIAL_TYPE, SURVIVED, withImports } from "./resident-cases.ts";

const NEWEST = "2.5.0";

describe.each([NEWEST, ...OLDER_MYPY])("with mypy %s", (version) => {
  const isNewest = version === NEWEST;
  const cases = [
    ...Object.entries(KILLED).map(([name, source]) => ({ name, is: "failed", ...source })),
    ...Object.entries(SURVIVED).map(([name, source]) => ({ name, is: "passed", ...source })),
    ...(isNewest ? [] : [{ name: "a return that completes a partial type", is: "failed", ...PARTIAL_TYPE }]),
  ]
    .filter(({ since }) => since === undefined || since === version)
    .map((source, index) => ({ ...source, folder: `case${index}` }));

  const command = `python -m mypy --strict --warn-unreachable --python-version 3.12 --cache-dir=/dev/null case*`;
  const env = { ...testEnv, PYTHONPATH: isNewest ? undefined : olderMypyFolder(version) };
  const signal = new AbortController().signal;
  let root = "";
  let resident: Resident;
  let coldErrors: CheckerError[];

  const write = (form) => {
    for (const { folder, a, b = "" } of cases) {
      mkdirSync(join(root, folder), { recursive: true });
      writeFileSync(join(root, folder, "__init__.py"), "");
      writeFileSync(join(root, folder, "a.py"), withImports(form(a), "a"));
      writeFileSync(join(root, folder, "b.py"), withImports(b, "b"));
    }
  };

  // The cases share no code, so one cold run on all the mutants is the reference for each.
  beforeAll(async () => {
    root = realpathSync(mkdtempSync(join(tmpdir(), "resident-")));
    expect((await runShell("python -m mypy --version", { cwd: root, env, signal })).stdout).toContain(version);
    write(mutated);
    coldErrors = mypyErrors((await runShell(command, { cwd: root, env, signal })).stdout, (path) => path);
    write(original);
    resident = await startMypyResident(parseCommand(command).calls[0], { root, env, workers: 2, signal });
  }, 120_000);

  afterAll(async () => {
    await resident?.close();
    rmSync(root, { recursive: true, force: true });
  });

  test("the unmutated cases pass, and the release counts as tested", () => {
    expect(resident.baseline).toEqual([]);
    expect(resident.untestedVersion).toBeUndefined();
  });

  test.each(cases.map((one) => [one.name, one.is, one]))(
    "%s has %s, as with the cold command",
    async (_, is, { folder, a }) => {
      const texts = new Map([[`${folder}/a.py`, withImports(mutated(a), "a")]]);
      const ask = (errors) => resident.check({ worker: 0, texts, errors, timeoutMs: 60_000 });
      const cold = coldErrors.filter(({ file }) => file.startsWith(`${folder}/`));
      expect(cold.length > 0 ? "failed" : "passed").toBe(is);
      const answer = await ask("first");
      expect(answer).toMatchObject({ is });
      for (const error of answer.errors ?? []) expect(cold).toContainEqual(error);
      if (isNewest && is === "failed") expect(new Set((await ask("all")).errors)).toEqual(new Set(cold));
    },
  );
});
