import { json, Refusal } from "./http.ts";
import type { BodyOf, CheckOutput, CheckRun, Route, State } from "./state.ts";

const CONCLUSIONS = ["success", "failure", "neutral", "skipped", "cancelled", "timed_out", "action_required"];

export const CHECK_ROUTES: Route[] = [
  {
    pattern: /^POST \/check-runs$/,
    writes: "checks",
    handle(state, request) {
      const { name, head_sha, status, conclusion, external_id, output } = json<BodyOf<"checks/create">>(request);
      demand(name, "name is missing");
      demand(hasCommit(state, head_sha), `No commit found for SHA: ${head_sha}`);
      demand(status !== "completed" || conclusion, "conclusion is required for a completed run");
      demand(conclusion === undefined || CONCLUSIONS.includes(conclusion), "conclusion is invalid");
      const run = { id: state.nextId++, name, head_sha, conclusion, external_id, output: checked(output) };
      state.checkRuns.push(run);
      return { status: 201, body: dataOf(run) };
    },
  },
  {
    pattern: /^PATCH \/check-runs\/(\d+)$/,
    writes: "checks",
    handle(state, request, id) {
      const run = runOf(state, id);
      const output = checked(json<{ output: CheckOutput }>(request).output);
      run.output = { ...output, annotations: [...run.output.annotations, ...output.annotations] };
      return { status: 200, body: dataOf(run) };
    },
  },
  { pattern: /^GET \/check-runs\/(\d+)$/, handle: (state, _, id) => ({ status: 200, body: dataOf(runOf(state, id)) }) },
  {
    pattern: /^GET \/commits\/(\w+)\/check-runs$/,
    handle(state, _, commit) {
      const runs = state.checkRuns.filter(({ head_sha }) => head_sha === commit).map(dataOf);
      return { status: 200, body: { total_count: runs.length, check_runs: runs } };
    },
  },
];

function demand(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new Refusal(422, `Invalid request. ${fault}`);
}

function checked(output: CheckOutput | undefined): CheckRun["output"] {
  demand(output?.title && output.summary, "output needs a title and a summary");
  const { title, summary, annotations = [] } = output;
  demand(Buffer.byteLength(summary) <= 65_535, "summary exceeds a maximum bytesize of 65535");
  demand(annotations.length <= 50, "No more than 50 annotations are allowed");
  for (const annotation of annotations) {
    const { path, start_line, end_line, message } = annotation;
    demand(path && message && start_line >= 1 && end_line >= start_line, "an annotation lacks a path, message or line");
    demand(["notice", "warning", "failure"].includes(annotation.annotation_level), "annotation_level is invalid");
    demand(start_line === end_line || annotation.start_column === undefined, "columns need a single line");
    demand((annotation.title ?? "").length <= 255, "an annotation's title is too long");
    demand(Buffer.byteLength(message) <= 64 * 1024, "an annotation's message is too long");
  }
  return { title, summary, annotations };
}

function hasCommit({ repository }: State, commit: string): boolean {
  try {
    return repository.git("cat-file", "-t", commit) === "commit";
  } catch {
    return false;
  }
}

function runOf({ checkRuns }: State, id: string): CheckRun {
  const run = checkRuns.find((candidate) => candidate.id === Number(id));
  if (!run) throw new Refusal(404, "Not Found");
  return run;
}

function dataOf({ output: { annotations, ...output }, ...run }: CheckRun) {
  return { ...run, output: { ...output, annotations_count: annotations.length } };
}
