import { setImmediate } from "node:timers/promises";
import type { Scope, Settings } from "../config/settings.ts";
import { makeSieve } from "../filters/sieve.ts";
import type { Changes } from "../git/file-change.ts";
import { oldLine } from "../git/line-map.ts";
import { firstFew } from "../listing.ts";
import { OPERATORS } from "../operators/index.ts";
import { pluginNotices, pluginsFor } from "../plugins/index.ts";
import { baseOf, withinLimit } from "../project/base.ts";
import type { Project } from "../project/project.ts";
import { predatesPipes } from "../project/python-version.ts";
import { symlinkReason } from "../project/source-files.ts";
import { foldersAbove } from "../python/layout.ts";
import type { Module } from "../python/model.ts";
import { UnreadableSource } from "../python/parser.ts";
import type { Results } from "../results/model.ts";
import { generatedFileNotices } from "./generated-files.ts";
import { digest, type Exclusion, type ModulePlan, planModule, type Recipe } from "./plan-module.ts";
import { removedCallsIn } from "./removed-calls.ts";

export interface PlanRequest {
  readonly scope: Scope;
  readonly changes?: Changes | undefined;
  /** Narrows the scope to these files and folders, given from the root. */
  readonly paths?: readonly string[] | undefined;
  readonly since?: string | undefined;
  /** The project root inside its repository. */
  readonly directory?: string | undefined;
  /** Called with the files in scope before any is parsed, if there are likely to be mutants. */
  readonly onLikelyMutants?: ((files: readonly string[]) => Promise<void>) | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface Planned {
  readonly results: Results;
  readonly exclusions: Exclusion[];
  /** The files in scope, and the modules that their names led to. */
  readonly filesParsed: readonly string[];
}

/** Makes the mutants of the files in scope, all pending. It reads source files and writes nothing. */
export async function planMutants(project: Project, settings: Settings, request: PlanRequest): Promise<Planned> {
  const { scope, changes, paths, directory, onLikelyMutants } = request;
  const { root } = settings;
  const sources = project.files;
  const changeOf = new Map(changes?.files.map((change) => [change.path, change]));
  const baseTexts = changes?.base && withinLimit(changes.base);
  const base = baseOf(project, baseTexts);
  const affected = new Set(scope === "affected" ? removedCallsIn(base).flatMap(({ callees }) => callees) : []);
  const elsewhere = new Set([...affected].map(({ scope }) => scope.module.file).filter((file) => !base.has(file)));
  for (const path of elsewhere) {
    const headLine = (line: number) => oldLine(changes?.shifts?.[path] ?? [], line);
    changeOf.set(path, { path, changedLines: new Set(), headLine });
  }
  const inScope = scope === "all" ? sources.targets() : [...changeOf.keys()].filter(sources.isTarget).sort();
  const named = new Set(paths ?? ["."]);
  const files = inScope.filter((file) => [file, ...foldersAbove(file)].some((path) => named.has(path)));
  const hasSignatureInScope = (file: string) => {
    const lines = symlinkReason(root, file) ? [] : (project.textOf(file) ?? "").split("\n");
    const isInScope = (line: number) => scope !== "changed-lines" || changeOf.get(file)?.changedLines.has(line);
    return lines.some((text, index) => text.includes("->") && isInScope(index + 1));
  };
  if (onLikelyMutants && files.some(hasSignatureInScope)) await onLikelyMutants(files);
  const recipe: Recipe = {
    operators: OPERATORS.filter(({ name }) => settings.operators.includes(name)),
    sieve: makeSieve(settings, pluginsFor(settings)),
    onlyChangedLines: scope === "changed-lines",
    wants: ({ role, scope, signatureOf }) =>
      !elsewhere.has(scope.module.file) ||
      (role === "parameter" && signatureOf !== undefined && affected.has(signatureOf)),
    predatesPipes: predatesPipes(root),
  };

  const modules: Module[] = [];
  const planFile = (file: string): ModulePlan => {
    const symlink = symlinkReason(root, file);
    const module = symlink ? new UnreadableSource(symlink) : project.modules.read(file);
    if (module instanceof UnreadableSource) {
      return { mutants: [], exclusions: [], skipped: [{ file, line: module.line, reason: module.message }] };
    }
    modules.push(module);
    return planModule(module, changeOf.get(file), recipe);
  };
  const plans: ModulePlan[] = [];
  for (const file of files) {
    plans.push(planFile(file));
    // A signal is only handled between turns of the event loop.
    await setImmediate();
    request.signal?.throwIfAborted();
  }

  const mutants = plans.flatMap((plan) => plan.mutants);
  const exclusions = plans.flatMap((plan) => plan.exclusions);
  const skipped = plans.flatMap((plan) => plan.skipped);
  const id = digest([
    scope,
    ...mutants.map((mutant) => mutant.id),
    ...modules.map(({ text }) => text.replaceAll("\r\n", "\n")),
  ]);
  const emptyReason =
    mutants.length > 0 ? undefined : `Nothing to mutate: ${whyEmpty(request, settings, files, plans)}.`;
  const results: Results = {
    version: 1,
    plan: {
      id,
      scope,
      since: request.since,
      paths: named.has(".") ? undefined : [...named],
      directory,
      commit: changes?.commit,
      application: settings.application,
      configuration: settings.configuration,
      emptyReason,
    },
    shards: [],
    unfinished: [],
    base: baseTexts,
    shifts: changes?.shifts,
    skipped,
    notices: [...pluginNotices(settings, modules), ...generatedFileNotices(modules, mutants)],
    files: Object.fromEntries(
      modules.map(({ file, text }) => {
        const { headPath, changedLines } = changeOf.get(file) ?? {};
        return [file, { text, headPath, changedLines: changedLines && [...changedLines] }];
      }),
    ),
    mutants,
  };
  return { results, exclusions, filesParsed: project.modules.filesParsed };
}

function whyEmpty(
  { scope, changes, paths }: PlanRequest,
  settings: Settings,
  files: readonly string[],
  plans: readonly ModulePlan[],
): string {
  const where = settings.modulePaths
    ? `module-path (${settings.modulePaths.join(", ")})`
    : "the project's non-test code";
  const subject = {
    all: "the Python files",
    "changed-files": "the changed files",
    "changed-lines": "the changed lines",
    affected: "the changed files",
  }[scope];
  if (scope !== "all" && !changes?.files.length) return "no Python file was added or changed";
  if (files.length === 0 && paths) {
    const unchanged = scope === "all" ? "" : "unchanged, ";
    return `the Python files in ${firstFew(paths)} are ${unchanged}outside ${where}, ignored, or in excluded-modules`;
  }
  if (files.length === 0 && scope === "all") return `there is no Python file in ${where}, apart from excluded-modules`;
  if (files.length === 0) return `the changed Python files are outside ${where}, or in excluded-modules`;
  if (settings.operators.length === 0) return "every operator is turned off";
  if (plans.some(({ skipped }) => skipped.length > 0))
    return `${subject} were skipped, or have no annotation to mutate`;
  if (plans.some(({ exclusions }) => exclusions.length > 0)) {
    return `the filters leave no mutant in ${subject}; "init --explain" names each rule`;
  }
  return `${subject} have no annotation that an operator can change`;
}
