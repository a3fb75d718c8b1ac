// The built action with its default inputs, from its start until a loopback GitHub has the review.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startCacheService } from "../__tests__/support/github/cache-service.ts";
import { pullRequestEvent } from "../__tests__/support/github/events.ts";
import { git } from "../__tests__/support/github/repository.ts";
import { runStep } from "../__tests__/support/github/runner.ts";
import { startGitHub } from "../__tests__/support/github/server.ts";
import { amended, type Change } from "./changes.ts";
import { coldRun, measure, succeeding } from "./measure.ts";
import { BENCH, benchEnv, freshCopy } from "./projects.ts";
import { inRounds } from "./rounds.ts";

const POLL_MS = 10;

interface Timing {
  readonly toReview: number;
  /** Of those seconds, the ones that the rules took. */
  readonly proof: number;
}

export function measurePullRequest(change: Change, rounds: number): Promise<void> {
  return inRounds(rounds, async () => {
    const cold = (await coldRun(change)).seconds;
    const [{ toReview, proof }] = (await timePushes(change, [change.addition])) as [Timing];
    return {
      "start to review, in cold runs": toReview / cold,
      "of that, proof": proof / cold,
      "the checker alone": (await checkersShare(change)) / cold,
    };
  });
}

/** In seconds: two cold runs side by side, for the baseline and the resident checker's build, and then a confirmation. */
async function checkersShare(change: Change): Promise<number> {
  const [root, other] = [freshCopy("pull-command", change), freshCopy("pull-build", change)];
  const both = await Promise.all([root, other].map((copy) => measure(succeeding(change), copy)));
  appendFileSync(changedFile(root, change), change.addition);
  return Math.max(...both.map(({ seconds }) => seconds)) + (await measure(succeeding(change), root)).seconds;
}

export function measureSecondPush(change: Change, rounds: number): Promise<void> {
  return inRounds(rounds, async () => {
    const [first, second] = (await timePushes(change, [change.addition, amended(change)])) as [Timing, Timing];
    return {
      "a second push against the first, start to review": second.toReview / first.toReview,
      "the same for the command alone, with its cache kept": await commandsShare(change),
    };
  });
}

/** Each push needs a baseline and a confirmation. Only the very first run has no cache. */
async function commandsShare(change: Change): Promise<number> {
  const root = freshCopy("pull-command", change);
  const file = changedFile(root, change);
  const original = readFileSync(file, "utf8");
  async function secondsFor(addition: string): Promise<number> {
    let total = 0;
    for (const text of [addition, addition.replace("-> str | None", "-> str")]) {
      writeFileSync(file, original + text);
      total += (await measure(succeeding(change), root)).seconds;
    }
    return total;
  }
  const first = await secondsFor(change.addition);
  return (await secondsFor(amended(change))) / first;
}

const changedFile = (root: string, { folder, modules }: Change) => join(root, folder, `${modules[0]}.py`);

/** Each run has a new checkout, as on a hosted runner. Only the Actions cache and the comments last. */
async function timePushes(change: Change, additions: readonly string[]): Promise<Timing[]> {
  const clone = freshCopy(`pull-${change.project}`, change);
  const file = changedFile(clone, change);
  const original = readFileSync(file, "utf8");
  git(clone, "switch", "--quiet", "--create", "feature");

  const [github, cache] = [await startGitHub(), await startCacheService()];
  async function timePush(addition: string, number: number): Promise<Timing> {
    writeFileSync(file, original + addition);
    git(clone, "commit", "--quiet", "--all", "--message", `Push ${number}`);
    const event = pullRequestEvent(github.repository.pushPull(clone));
    const workspace = github.checkOut(event.sha);
    let toReview: number | undefined;
    let watch: NodeJS.Timeout | undefined;
    const onStart = (pid: number) => {
      const started = performance.now();
      watch = setInterval(() => {
        if (github.reviews.length < number) return;
        toReview = (performance.now() - started) / 1000;
        clearInterval(watch);
        // What follows the review matters only to a later push, and takes many times as long.
        if (number === additions.length) process.kill(pid, "SIGTERM");
      }, POLL_MS);
    };
    const { log } = await runStep({ github, event, workspace, onStart, env: { ...cache.env, PATH: benchEnv.PATH } });
    clearInterval(watch);
    writeFileSync(join(BENCH, "runs", `pull-${change.project}-${number}.log`), log);
    if (toReview === undefined) throw new Error(`No review was posted:\n${log}`);
    const proof = Number(/Examined the changed lines \((\S+) s\)/.exec(log)?.[1]);
    console.log(`push ${number}: ${toReview.toFixed(1)} s, ${proof} s of proof, ${github.comments.length} comment(s)`);
    return { toReview, proof };
  }

  try {
    const timings: Timing[] = [];
    for (const addition of additions) timings.push(await timePush(addition, timings.length + 1));
    return timings;
  } finally {
    github.close();
    cache.close();
  }
}
