import { groupBy } from "../groups.ts";
import { memo } from "../memo.ts";
import { OPERATORS } from "../operators/index.ts";
import type { Mutation } from "../operators/mutation.ts";
import type { Project } from "../project/project.ts";
import { predatesPipes } from "../project/python-version.ts";
import type { Module } from "../python/model.ts";
import { UnreadableSource } from "../python/parser.ts";
import { annotationEditOf } from "../results/edits.ts";
import type { Mutant } from "../results/model.ts";
import { annotationWith, mutationsBy, targetsIn } from "./mutations.ts";

const sitesByEnd = memo(({ sites }: Module) => groupBy(sites, ({ annotation }) => annotation.end));
const projectPredatesPipes = memo(({ root }: Project) => predatesPipes(root));

/** The mutation that a stored mutant was made from, with its site in `position`. Unset for another program's mutant. */
export function mutationOf(mutant: Mutant, project: Project): Mutation | undefined {
  const module = project.modules.read(mutant.file);
  const operator = OPERATORS.find(({ name }) => name === mutant.operator);
  if (module instanceof UnreadableSource || operator === undefined) return undefined;
  const [site] = sitesByEnd(module).get(annotationEditOf(mutant)?.end ?? -1) ?? [];
  if (site === undefined) return undefined;
  for (const mutation of mutationsBy(operator, targetsIn(site, site.annotation, projectPredatesPipes(project)))) {
    if (annotationWith(site, mutation) === mutant.mutated) return mutation;
  }
  return undefined;
}
