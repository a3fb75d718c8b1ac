import type { Settings } from "../config/settings.ts";
import { makeSieve } from "../filters/sieve.ts";
import { OPERATORS } from "../operators/index.ts";
import { ruleAgainst } from "../planning/plan-module.ts";
import { pluginsForFindings } from "../plugins/index.ts";
import type { Project } from "../project/project.ts";
import { UnreadableSource } from "../python/parser.ts";
import { annotationEditOf } from "../results/edits.ts";
import type { HeldBack, Mutant } from "../results/model.ts";

/** Gives a test for the survivors that a plugin would have kept from being mutants. */
export function frameworkTest(project: Project, settings: Settings): (mutant: Mutant) => HeldBack | undefined {
  const sieve = makeSieve(settings, pluginsForFindings(settings));
  return (mutant) => {
    const module = project.modules.read(mutant.file);
    const start = annotationEditOf(mutant)?.start;
    const sites = module instanceof UnreadableSource ? [] : module.sites;
    const site = sites.find(({ annotation }) => annotation.start === start);
    const operators = OPERATORS.filter(({ name }) => name === mutant.operator);
    const rule = site && ruleAgainst(site, mutant.mutated, { sieve, operators });
    return rule === undefined ? undefined : { kind: "set-elsewhere", why: `a framework reads it (${rule})` };
  };
}
