import { createHash } from "node:crypto";
import type { Rule } from "../filters/plugin.ts";
import type { Ruling } from "../filters/sieve.ts";
import type { FileChange } from "../git/file-change.ts";
import type { Mutation, Operator } from "../operators/operator.ts";
import { MAX_ANNOTATION_CHARACTERS, MAX_MUTANTS_PER_LINE } from "../python/limits.ts";
import { Lines } from "../python/lines.ts";
import { type Module, type Site, textOf } from "../python/model.ts";
import type { Edit, Mutant, Results } from "../results/model.ts";
import { changeOf } from "./change.ts";
import { excerptOf, withPlainLineEnds } from "./excerpt.ts";
import { isMutable, mutationsBy, targetsIn } from "./mutations.ts";
import { unifiedDiff } from "./patch.ts";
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
  readonly operators: readonly Operator[];
  readonly sieve: (site: Site) => Ruling;
  readonly onlyChangedLines: boolean;
  readonly predatesPipes: boolean;
}

/** An annotation in scope, with what all its mutants share. */
interface Located {
  readonly site: Site;
  readonly original: string;
  /** The same while lines move, and different for each annotation of the project. */
  readonly key: string;
  readonly line: number;
  readonly gitLine: number;
  readonly onChangedLine: boolean;
}

export function planModule(module: Module, change: FileChange | undefined, recipe: Recipe): ModulePlan {
  const { file } = module;
  const lines = new Lines(module.text, "git");
  const plan: ModulePlan = { mutants: [], exclusions: [], skipped: module.gaps.map((gap) => ({ file, ...gap })) };
  const madeOnLine = new Counter();
  const skip = (line: number, reason: string) => {
    if (madeOnLine.next(`${line} ${reason}`) === 1) plan.skipped.push({ file, line, reason });
  };

  for (const located of locate(module, lines, change)) {
    const { site, line, original } = located;
    if (recipe.onlyChangedLines && !located.onChangedLine) continue;
    if (
      lines.startOf(lines.numberAt(site.annotation.end) + 1) - lines.startOf(located.gitLine) >
      MAX_ANNOTATION_CHARACTERS
    ) {
      skip(line, `the lines of an annotation here are over the limit of ${MAX_ANNOTATION_CHARACTERS} characters.`);
      continue;
    }
    const { kept, rules } = sift(site, recipe, (operator) => {
      const hasRoom = madeOnLine.next(`${located.gitLine} ${operator}`) <= MAX_MUTANTS_PER_LINE;
      if (!hasRoom) skip(line, `${operator} stops at its limit of ${MAX_MUTANTS_PER_LINE} mutants for one line.`);
      return hasRoom;
    });
    for (const rule of rules) plan.exclusions.push({ file, line, annotation: original, rule });
    for (const [mutated, mutation] of kept) plan.mutants.push(mutantOf(located, mutation, mutated, lines));
  }
  return plan;
}

function locate(module: Module, lines: Lines, change: FileChange | undefined): Located[] {
  const repeats = new Counter();
  return module.sites.filter(isMutable).flatMap((site) => {
    const { annotation, scope, role, name, signatureOf } = site;
    const original = textOf(annotation, scope);
    const identity = [module.file, (signatureOf ?? scope.owner)?.path, role, name, squeezed(original)].join("\0");
    const key = `${identity}\0${repeats.next(identity)}`;
    const gitLine = lines.numberAt(annotation.start);
    const line = change ? change.headLine(gitLine) : module.lines.numberAt(annotation.start);
    // A line that only the base branch has is not this pull request's, and has no number in it.
    if (line === undefined) return [];
    const onChangedLine =
      change !== undefined && lines.numbersOf(annotation).some((number) => change.changedLines.has(number));
    return [{ site, original, key, line, gitLine, onChangedLine }];
  });
}

/** The mutations that pass the filters, by their new annotation so that equal ones count once, and the rules that bit. */
function sift(site: Site, recipe: Recipe, takeRoom: (operator: string) => boolean) {
  const kept = new Map<string, Mutation>();
  const ruling = recipe.sieve(site);
  if ("skip" in ruling) return { kept, rules: [ruling.skip] };
  const rules = new Set<Rule>();
  const targets = targetsIn(site, ruling.inner, recipe.predatesPipes);
  for (const operator of recipe.operators) {
    for (const mutation of mutationsBy(operator, targets)) {
      if (!takeRoom(operator.name)) break;
      const rule = ruling.drop(mutation);
      const mutated = annotationWith(site, mutation);
      if (rule) rules.add(rule);
      else if (!kept.has(mutated)) kept.set(mutated, mutation);
    }
  }
  return { kept, rules: [...rules] };
}

function annotationWith({ annotation, scope }: Site, { position: { node }, text }: Mutation): string {
  return (
    textOf({ start: annotation.start, end: node.start }, scope) +
    text +
    textOf({ start: node.end, end: annotation.end }, scope)
  );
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

class Counter {
  readonly #counts = new Map<string, number>();

  /** 1 the first time that a key is counted. */
  next(key: string): number {
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    return count;
  }
}
