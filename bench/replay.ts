// Replays a project's history as pull requests, to collect the comments that they would get.
//   npx tsx bench/replay.ts CLONE MODULE_PATH "TEST COMMAND" [COMMITS] > findings.jsonl
// It checks commits out in CLONE, which must be a clone made for the purpose. With 0 commits it runs the whole package.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { git } from "../__tests__/support/github/repository.ts";
import { CLI } from "../scripts/paths.ts";
import { RULE_NAMES } from "../src/config/rules.ts";
import { OPERATOR_KEYS } from "../src/operators/index.ts";

const [clone = ".", modulePath = "src", command = "mypy src", count = "40"] = process.argv.slice(2);

/** A return annotation, an annotated parameter or an annotated assignment, on an added or removed line. */
const ANNOTATION =
  /^[-+](?:.*\) *-> *\S|\s*(?:async )?def .*\w: *\S|\s*\*{0,2}[\w.]+: *["\w][\w.[\]|, "]*(?:=.*|,)?$)/m;
/** No finding rests on their mutants. */
const IDLE_OPERATORS = ["AddOptional", "WidenType", "SwapIteratorGenerator", "TypeVarVariance"] as const;

function* annotatingCommits(): Generator<string> {
  const sources = `${modulePath}/*.py`;
  for (const commit of git(clone, "rev-list", "--no-merges", "--min-parents=1", "HEAD", "--", sources).split("\n")) {
    if (ANNOTATION.test(git(clone, "diff", "--unified=0", `${commit}~1`, commit, "--", sources))) yield commit;
  }
}

function replay(commit: string, args: readonly string[]): void {
  git(clone, "checkout", "--quiet", "--force", commit);
  const options = ["--config", config, "--allow-baseline-errors", "--jobs", "1", "--format", "json"];
  const run = spawnSync(process.execPath, [CLI, "run", ...args, ...options], { cwd: clone, encoding: "utf8" });
  const outcome = run.status === 0 ? { findings: JSON.parse(run.stdout).findings } : { failure: run.stderr };
  console.log(JSON.stringify({ commit, ...outcome }));
}

const config = join(git(clone, "rev-parse", "--absolute-git-dir"), "replay.toml");
const operators = Object.fromEntries(IDLE_OPERATORS.map((name) => [OPERATOR_KEYS[name], false]));
// A rule that is off by default is measured too.
const rules = Object.fromEntries(RULE_NAMES.map((name) => [name, true]));
writeFileSync(config, stringify({ typemut: { "module-path": modulePath, "test-command": command, operators, rules } }));

const head = git(clone, "rev-parse", "HEAD");
let left = Number(count);
if (left === 0) replay(head, []);
for (const commit of left > 0 ? annotatingCommits() : []) {
  replay(commit, ["--base", `${commit}~1`, "--scope", "changed-lines"]);
  if (--left === 0) break;
}
git(clone, "checkout", "--quiet", "--force", head);
