import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { PYTHON } from "../../scripts/paths.ts";
import { applyEdits } from "../../src/python/edits.ts";
import { planWith } from "./plan-with.ts";

const SAMPLES = join(import.meta.dirname, "samples");

async function importMutants(source: string, plugins: string[]) {
  const { results, mutants } = await planWith(plugins, source);
  const input = JSON.stringify(results.mutants.map(({ edits }) => applyEdits(source, edits)));
  const errors = JSON.parse((await execa(PYTHON, [join(SAMPLES, "import_each.py")], { input })).stdout);
  return { count: mutants.length, broken: mutants.flatMap((name, at) => (errors[at] ? `${name}: ${errors[at]}` : [])) };
}

test.each(["sqlalchemy", "pydantic", "fastapi"])("every mutant of a %s app imports, given the plugin", async (name) => {
  const source = readFileSync(join(SAMPLES, `${name}_app.py`), "utf8");
  const withPlugin = await importMutants(source, [name]);
  expect(withPlugin.broken).toEqual([]);
  expect(withPlugin.count).toBeGreaterThan(5);
  expect((await importMutants(source, [])).broken).not.toEqual([]);
});
