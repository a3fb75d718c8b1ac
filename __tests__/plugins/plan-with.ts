import { plan } from "../support/plan.ts";

/** Plans `src/app.py`, or several files, with these plugins. `mutants` reads "name: mutated" for each. */
export async function planWith(plugins: string[], files: string | Record<string, string>) {
  const { results, exclusions } = await plan(typeof files === "string" ? { "src/app.py": files } : files, { plugins });
  return { results, exclusions, mutants: results.mutants.map(({ place, mutated }) => `${place.name}: ${mutated}`) };
}
