import * as z from "zod/mini";
import { CHECKER_NAMES } from "../checkers/index.ts";
import { OPERATOR_KEYS } from "../operators/index.ts";
import { RULE_NAMES } from "./rules.ts";
import { ENGINES, PLUGIN_NAMES } from "./settings.ts";

// The `[typemut]` table. typemut.schema.json is generated from it. Each `error` completes "must be ...".

const text = z.string({ error: "text in quotes" }).check(z.minLength(1, { error: "text that is not empty" }));
const texts = z.array(text, { error: 'a list, such as ["a", "b"]' });
const flag = z.boolean({ error: "true or false, without quotes" });
const seconds = z.number({ error: "a number of seconds" }).check(z.nonnegative({ error: "0 or more" }));
const choice = <const T extends readonly string[]>(names: T) => z.enum(names, { error: `one of ${names.join(", ")}` });

const table = <Shape extends z.core.$ZodShape>(shape: Shape) => z.partial(z.strictObject(shape, { error: "a table" }));
const tableOf = <Key extends string, Value extends z.ZodMiniType>(keys: readonly Key[], value: Value) =>
  table(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>);
const about = <T extends z.ZodMiniType>(schema: T, description: string) => schema.check(z.describe(description));

const operatorKeys = Object.values(OPERATOR_KEYS);
const globsByOperator = tableOf(["all", ...operatorKeys], texts);

export const configSchema = table({
  "module-path": about(
    z.union([text, texts.check(z.minLength(1, { error: "a list of at least one path" }))], {
      error: "a path or a list of paths",
    }),
    "The folders or files to mutate, from the project root.",
  ),
  "excluded-modules": about(texts, "Globs of files not to mutate; * crosses /."),
  "skip-comments": about(texts, "An annotation is skipped when a comment on its line contains one of these."),
  "test-command": about(text, "The shell command that type-checks the project."),
  checker: about(choice(["auto", ...CHECKER_NAMES]), "The checker that test-command runs."),
  "checker-version-command": about(text, "A command that prints the checker's version."),
  engine: about(choice(ENGINES), "auto keeps the checker alive where it can; command runs it for each mutant."),
  timeout: about(seconds.check(z.positive({ error: "more than 0" })), "Seconds allowed for one mutant."),
  "max-duration": about(seconds, "Seconds after which the checker is asked nothing more."),
  "allow-dirty": about(flag, "Carry uncommitted and untracked files into the worktrees."),
  "allow-baseline-errors": about(flag, "Run although the unmutated project has errors; only new errors kill."),
  carry: about(texts, "Ignored files, folders or globs that the worktrees need."),
  incremental: about(flag, "Reuse kills whose files have not changed."),
  "cache-key-files": about(texts, "Globs of files whose change drops all reused kills."),
  application: about(flag, "Nothing outside the project calls it, so public parameters and fields get comments too."),
  plugins: about(z.array(choice(PLUGIN_NAMES), { error: "a list of plugin names" }), "Framework rules to switch on."),
  db: about(text, "Accepted for files written for typemut, and unused."),
  operators: about(tableOf(operatorKeys, flag), "Set an operator to false to switch it off."),
  rules: about(tableOf(RULE_NAMES, flag), "Turns rules on or off. All but weakened-annotation are on."),
  "ignore-types": about(globsByOperator, "Skip annotations that mention a matching imported type."),
  "ignore-classes": about(globsByOperator, "Skip the fields of matching classes and their subclasses."),
  entrypoints: about(
    tableOf(["decorators", "base-classes", "parameter-types"], texts),
    "Skip the signatures of functions that a framework calls.",
  ),
});

export type Config = z.output<typeof configSchema>;
