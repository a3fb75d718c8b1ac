import { createHash } from "node:crypto";
import type { Rule } from "../filters/plugin.ts";
import type { Ruling } from "../filters/sieve.ts";
import type { FileChange } from "../git/file-change.ts";
import type { OperatorName } from "../operators/index.ts";
import type { Mutation } from "../operators/mutation.ts";
import type { Operator } from "../operators/operator.ts";
import type { Edit } from "../python/edits.ts";
import { Lines } from "../python/lines.ts";
import { type Module, type Site, textOf } from "../python/model.ts";
import { unifiedDiff } from "../python/patch.ts";
import type { Mutant, Results } from "../results/model.ts";
import { Allowance, countOf } from "./allowance.ts";
import { changeOf } from "./change.ts";
import { excerptOf, withPlainLineEnds } from "./excerpt.ts";
import { annotationWith, isMutable, mutationsBy, targetsIn } from "./mutations.ts";
import { placeOf } from "./place.ts";

/** An annotation that a rule kept, wholly or partly, from being mutated. */
export interface Exclusion {
  readonly file: string;
  readonly line: number;
  readonly annotation: string;
  readonly rule: Rule;
}

export interface ModulePlan {
  readonly mutants: Mutant[];
  readonly exclusions: Exclusion[];
  readonly skipped: Results["skipped"];
}

export interface Recipe {
  readonly operators: readonly Operator<OperatorName>[];
  readonly sieve: (site: Site) => Ruling;
  readonly onlyChangedLines: boolean;
  /** Unset, every annotation is in scope. */
  readonly wants?: (site: Site) => boolean;
  readonly predatesPipes: boolean;
}

/** An annotation in scope, with what all its mutants share. */
interface Located {
  readonly site: Site;
  readonly original: string;
  /** The same while lines move, and different for each annotation of the project. */
  readonly key: string;
  readonly line: number;
  readonly onChangedLine: boolean;
}

export function planModule(module: Module, change: FileChange | undefined, recipe: Recipe): ModulePlan {
  const { file } = module;
  const lines = new Lines(module.text, "git");
  const allowance = new Allowance(file, lines);
  const mutants: Mutant[] = [];
  const exclusions: Exclusion[] = [];
  for (const located of locate(module, lines, change)) {
    const { site, line, original, onChangedLine } = located;
    if (recipe.wants?.(site) === false) continue;
    const applicant = { span: site.annotation, line };
    if ((recipe.onlyChangedLines && !onChangedLine) || !allowance.admitsAnnotation(applicant)) continue;
    const { kept, rules } = sift(site, recipe, (operator) => allowance.admitsMutant(applicant, operator));
    for (const rule of rules) exclusions.push({ file, line, annotation: original, rule });
    for (const [mutated, mutation] of kept) mutants.push(mutantOf(located, mutation, mutated, lines));
  }
  return { mutants, exclusions, skipped: [...module.gaps.map((gap) => ({ file, ...gap })), ...allowance.refusals] };
}

function locate(module: Module, lines: Lines, change: FileChange | undefined): Located[] {
  const repeats = new Map<string, number>();
  return module.sites.filter(isMutable).flatMap((site) => {
    const { annotation, scope, role, name, signatureOf } = site;
    const original = textOf(annotation, scope);
    const identity = [module.file, (signatureOf ?? scope.owner)?.path, role, name, squeezed(original)].join("\0");
    const key = `${identity}\0${countOf(repeats, identity)}`;
    const gitLine = lines.numberAt(annotation.start);
    const line = change ? change.headLine(gitLine) : module.lines.numberAt(annotation.start);
    // A line that only the base branch has is not this pull request's, and has no number in it.
    if (line === undefined) return [];
    const onChangedLine =
      change !== undefined && lines.numbersOf(annotation).some((number) => change.changedLines.has(number));
    return [{ site, original, key, line, onChangedLine }];
  });
}

/** The mutations that pass the filters, by their new annotation so that equal ones count once, and the rules that bit. */
function sift(
  site: Site,
  recipe: Pick<Recipe, "sieve" | "operators" | "predatesPipes">,
  admits: (operator: string) => boolean,
) {
  const kept = new Map<string, Mutation>();
  const ruling = recipe.sieve(site);
  if ("skip" in ruling) return { kept, rules: [ruling.skip] };
  const rules = new Set<Rule>();
  const targets = targetsIn(site, ruling.inner, recipe.predatesPipes);
  for (const operator of recipe.operators) {
    for (const mutation of mutationsBy(operator, targets)) {
      if (!admits(operator.name)) break;
      const rule = ruling.drop(mutation);
      const mutated = annotationWith(site, mutation);
      if (rule) rules.add(rule);
      else if (!kept.has(mutated)) kept.set(mutated, mutation);
    }
  }
  return { kept, rules: [...rules] };
}

/** The rule, if any, by which this recipe would not have turned the annotation into `mutated`. */
export function ruleAgainst(
  site: Site,
  mutated: string,
  recipe: Pick<Recipe, "sieve" | "operators">,
): Rule | undefined {
  const { kept, rules } = sift(site, { ...recipe, predatesPipes: false }, () => true);
  return kept.has(mutated) ? undefined : rules.at(-1);
}

function mutantOf(
  { site, original, key, line, onChangedLine }: Located,
  mutation: Mutation,
  mutated: string,
  lines: Lines,
): Mutant {
  const { file } = site.scope.module;
  const { operator, imports = [] } = mutation;
  const newImports = new Map(imports.map((edit) => [edit.text, edit]));
  const edits: Edit[] = [
    { start: site.annotation.start, end: site.annotation.end, text: mutated },
    ...newImports.values(),
  ];
  return {
    id: digest([key, operator, withPlainLineEnds(mutated)]),
    file,
    line,
    operator,
    original,
    mutated,
    patch: unifiedDiff(file, lines, edits),
    status: "pending",
    edits,
    onChangedLine,
    place: placeOf(site),
    change: changeOf(site, mutation),
    excerpt: excerptOf(site, mutation),
  };
}

export function digest(parts: readonly string[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part}\0`);
  return hash.digest("hex").slice(0, 16);
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, "");
}
