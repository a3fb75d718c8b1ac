import { getInput } from "@actions/core";
import { CHECKER_NAMES } from "../checkers/index.ts";
import { COMMENT_ON, ENGINES, SCOPES, type Scope, type Settings } from "../config/settings.ts";
import {
  parseBoolean,
  parseChoice,
  parseCount,
  parseJobs,
  parsePercentage,
  parseSeconds,
  parseShard,
} from "../config/values.ts";
import { UserError } from "../errors.ts";

const MODES = ["run", "analyze", "publish"] as const;

export interface Inputs {
  readonly mode: (typeof MODES)[number];
  readonly token: string | undefined;
  readonly workingDirectory: string;
  readonly config: string | undefined;
  readonly scope: Scope;
  readonly base: string | undefined;
  readonly results: readonly string[];
  /** An input that was left out is undefined here, so that the configuration file still speaks. */
  readonly overrides: Partial<Settings>;
}

export function readInputs(): Inputs {
  const inputs: Inputs = {
    mode: choice("mode", MODES) ?? "run",
    token: text("github-token"),
    workingDirectory: text("working-directory") ?? ".",
    config: text("config"),
    scope: choice("scope", SCOPES) ?? "changed-files",
    base: text("base"),
    results: list("results") ?? [],
    overrides: {
      modulePaths: list("module-path"),
      testCommand: text("test-command"),
      checker: choice("checker", ["auto", ...CHECKER_NAMES]),
      jobs: parsed("jobs", parseJobs),
      engine: choice("engine", ENGINES),
      maxDuration: parsed("max-duration", parseSeconds),
      allowDirty: parsed("allow-dirty", parseBoolean),
      allowBaselineErrors: parsed("allow-baseline-errors", parseBoolean),
      incremental: parsed("incremental", parseBoolean),
      application: parsed("application", parseBoolean),
      failOnFindings: parsed("fail-on-findings", parseBoolean),
      failUnder: parsed("fail-under", parsePercentage),
      baseline: text("baseline"),
      commentOn: choice("comment-on", COMMENT_ON),
      maxComments: parsed("max-comments", parseCount),
      shard: parsed("shard", parseShard),
    },
  };
  requireFittingMode(inputs);
  return inputs;
}

function requireFittingMode({ mode, results, overrides: { shard } }: Inputs): void {
  if (mode !== "analyze" && shard !== undefined && shard.count > 1) {
    throw new UserError(
      `The shard input needs mode: analyze, since one shard is not a whole result. ` +
        `Post the results of all ${shard.count} shards from a later job with mode: publish.`,
    );
  }
  if (mode !== "publish" && results.length > 1) {
    throw new UserError(`The results input names ${results.length} files, but mode: ${mode} writes one. Name one.`);
  }
}

function text(name: string): string | undefined {
  return getInput(name) || undefined;
}

function parsed<T>(name: string, parse: (name: string, text: string) => T): T | undefined {
  const given = text(name);
  return given === undefined ? undefined : parse(`The ${name} input`, given);
}

function choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
  return parsed(name, (label, given) => parseChoice(label, given, choices));
}

/** One item a line, or several with commas between them. */
function list(name: string): string[] | undefined {
  return text(name)
    ?.split(/[\n,]/)
    .map((item) => item.trim())
    .filter(Boolean);
}
