import { loadSettings } from "../../src/config/load.ts";
import { planMutants } from "../../src/planning/plan.ts";
import { makeProject, recordingLog, testEnv } from "../support/project.ts";

/** Plans `src/app.py`, or several files, with these plugins. `mutants` reads "name: mutated" for each. */
export async function planWith(plugins: string[], files: string | Record<string, string>) {
  const { root } = makeProject(typeof files === "string" ? { "src/app.py": files } : files);
  const settings = loadSettings({ root, env: testEnv, overrides: { plugins } }, recordingLog());
  const { results, exclusions } = await planMutants(settings, { scope: "all" });
  return { results, exclusions, mutants: results.mutants.map(({ place, mutated }) => `${place.name}: ${mutated}`) };
}
