import { join } from "node:path";
import { onTestFinished } from "vitest";
import { loadSettings } from "../../src/config/load.ts";
import { changesSince } from "../../src/git/changes.ts";
import { planMutants } from "../../src/planning/plan.ts";
import { openProject } from "../../src/project/project.ts";
import { pullRequestEvent } from "./github/events.ts";
import { runStep } from "./github/runner.ts";
import { startGitHub } from "./github/server.ts";
import { makeProject, recordingLog, testEnv } from "./project.ts";

/** Functions whose `| None` is needless: one finding each, on lines 1, 5, 9 and so on. */
export const loose = (...names: string[]) =>
  names.map((name) => `def ${name}() -> int | None:\n    return 1\n`).join("\n\n");

export const numbered = (count: number) => Array.from({ length: count }, (_, index) => `f${index}`);

/** A loopback GitHub, and an author's clone on the branch `feature`, forked from a `main` that holds `files`. */
export async function makeScenario(files = {}, pullOptions = {}) {
  const github = await startGitHub();
  onTestFinished(github.close);
  const author = makeProject({ "README.md": "shop\n", ...files }).commit();
  author.git("switch", "--quiet", "--create", "feature");

  const scenario = {
    github,
    author,
    /** Commits to `feature` and pushes it. */
    push(changed = {}) {
      author.write(changed).commit();
      return github.repository.pushPull(author.root, pullOptions);
    },
    /** Commits to `main`, as other people do while a pull request is open. */
    advanceMain(changed) {
      author.git("switch", "--quiet", "main");
      author.write(changed).commit();
      author.git("switch", "--quiet", "feature");
      return github.repository.pushPull(author.root, pullOptions);
    },
    pull: () => github.repository.pulls.get(1),
    run: (step = {}) => runStep({ github, event: pullRequestEvent(scenario.pull()), ...step }),

    /** The real plan of the pull request, with verdicts made up: by default only dropping `None` survives. */
    async judged(statusOf = ({ operator }) => (operator === "RemoveOptional" ? "survived" : "killed"), directory?) {
      const settings = loadSettings({ root: join(author.root, directory ?? "."), env: testEnv }, recordingLog());
      const changes = { ...(await changesSince(settings, "main")), commit: scenario.pull().head };
      const { results } = await planMutants(await openProject(settings), settings, {
        scope: "changed-files",
        changes,
        directory,
      });
      for (const mutant of results.mutants) {
        Object.assign(mutant, { status: statusOf(mutant), judgedBy: "command", suggestionSet: "all" });
      }
      return { ...results, checker: { name: "mypy", command: "mypy" } };
    },
    /** Runs `mode: publish` in a workspace that holds nothing but the results. */
    async publish({ results, inputs = {}, ...step } = {}) {
      const stored = JSON.stringify(results ?? (await scenario.judged()));
      const workspace = makeProject({ ".typemut/results.json": stored }).root;
      return scenario.run({ workspace, inputs: { mode: "publish", ...inputs }, ...step });
    },

    anchors: () => github.comments.map(({ path, original_line }) => `${path}:${original_line}`),
    annotated: () => github.checkRuns.at(-1).output.annotations.map(({ path, start_line }) => `${path}:${start_line}`),
    writes: () => github.requests.filter((request) => !/ GET |graphql/.test(request)),
  };
  return scenario;
}

/** The lines that a step marked through workflow commands. */
export const marked = ({ commands }) =>
  commands.filter(({ properties }) => properties.file).map(({ properties }) => `${properties.file}:${properties.line}`);

/** The warnings or errors of a step that are about no line. */
export const said = ({ commands }, level) =>
  commands.filter(({ name, properties }) => name === level && !properties.file).map(({ text }) => text);
