// The built action on a pull request to click's core.py, from its start until it has posted to a loopback GitHub.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startCacheService } from "../__tests__/support/github/cache-service.ts";
import { pullRequestEvent } from "../__tests__/support/github/events.ts";
import { git } from "../__tests__/support/github/repository.ts";
import { runStep } from "../__tests__/support/github/runner.ts";
import { startGitHub } from "../__tests__/support/github/server.ts";
import { readResults } from "../src/results/store.ts";
import { measure } from "./measure.ts";
import { BENCH, freshCopy, type Sample } from "./projects.ts";
import { JOBS } from "./throughput.ts";

const CLICK: Sample = { project: "click", folder: "src/click", modules: ["core"], command: "mypy" };
const ROUNDS = 9;

/** Ten annotated lines. One annotation is looser than it need be, so that there is a comment to confirm and post. */
const ADDITION = `

def _visible_options(
    ctx: Context,
    params: cabc.Sequence[Parameter],
    prefix: str | None = None,
) -> list[Option]:
    found: list[Option] = []
    for param in reversed(params):
        if isinstance(param, Option) and not param.hidden and not ctx.resilient_parsing:
            if prefix is None or param.opts[0].startswith(prefix):
                found.append(param)
    return found


def _option_summary(
    ctx: Context,
    command: Command,
    limit: int | None = None,
) -> str | None:
    options = _visible_options(ctx, command.get_params(ctx), "--") + _visible_options(ctx, command.params, None)
    names: list[str] = [option.opts[0] for option in options]
    names.sort()
    return ", ".join(names[:limit])


_option_summary(Context(Command(None)), Command(None), None)
_option_summary(Context(Command(None)), Command(None), 1)
`;

export async function measurePullRequest(): Promise<void> {
  const ratios = await inRounds(async () => {
    const cold = (await measure("mypy", freshCopy("pull-cold", CLICK))).seconds;
    console.log(`cold mypy: ${cold.toFixed(1)} s`);
    const [seconds = 0] = await timePushes("changed-lines", 1);
    return seconds / cold;
  });
  console.log(`start to posted, in cold mypy runs: ${ratios}`);
}

export async function measureSecondPush(): Promise<void> {
  const ratios = await inRounds(async () => {
    const [first = 0, second = 0] = await timePushes("changed-files", 2);
    return second / first;
  });
  console.log(`the same push again, as a share of the first run: ${ratios}`);
}

/** These runs are short, so one alone says little. */
async function inRounds(measureOnce: () => Promise<number>): Promise<string> {
  const figures: number[] = [];
  for (let round = 0; round < ROUNDS; round++) figures.push(await measureOnce());
  const sorted = figures.sort((a, b) => a - b).map((figure) => figure.toFixed(2));
  return `median ${sorted[Math.floor(ROUNDS / 2)]} of ${ROUNDS} (${sorted[0]} to ${sorted.at(-1)})`;
}

/** Each run has a new checkout, as on a hosted runner. Only the Actions cache lasts. */
async function timePushes(scope: string, runs: number): Promise<number[]> {
  const clone = freshCopy(`pull-${scope}`, CLICK);
  const core = join(clone, CLICK.folder, "core.py");
  git(clone, "switch", "--quiet", "--create", "feature");
  writeFileSync(core, readFileSync(core, "utf8") + ADDITION);
  git(clone, "commit", "--quiet", "--all", "--message", "Summarise options");

  const [github, cache] = [await startGitHub(), await startCacheService()];
  try {
    const event = pullRequestEvent(github.repository.pushPull(clone));
    const times: number[] = [];
    for (let run = 1; run <= runs; run++) {
      const workspace = github.checkOut(event.sha);
      const started = performance.now();
      const step = await runStep({ github, event, workspace, inputs: { scope, jobs: JOBS }, env: cache.env });
      const seconds = (performance.now() - started) / 1000;
      writeFileSync(join(BENCH, "runs", `pull-${scope}-${run}.log`), step.log);
      if (step.exitCode !== 0 || github.comments.length === 0) throw new Error(`Nothing was posted:\n${step.log}`);
      const { mutants } = readResults(step.outputs["results-file"] ?? "");
      const reused = mutants.filter(({ judgedBy }) => judgedBy === "reuse").length;
      const counts = `${mutants.length} mutants, ${reused} reused, ${github.comments.length} comment(s)`;
      console.log(`${scope}, run ${run}: ${seconds.toFixed(1)} s, ${counts}`);
      times.push(seconds);
    }
    return times;
  } finally {
    github.close();
    cache.close();
  }
}
