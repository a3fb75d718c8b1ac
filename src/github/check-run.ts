import { randomUUID } from "node:crypto";
import type { Api } from "./api.ts";
import { optional, writeOnce } from "./failures.ts";

/** GitHub's limit is 65,535, and it counts bytes. */
export const MAX_SUMMARY_BYTES = 65_000;
/** GitHub refuses larger batches. */
const ANNOTATIONS_PER_REQUEST = 50;
/** Nobody reads more, and each batch is a write against the rate limit. */
export const MAX_ANNOTATIONS = 1000;

/** Plain text on one line of the head commit. */
export interface Annotation {
  /** From the top of the repository. */
  readonly path: string;
  readonly line: number;
  readonly title: string;
  readonly message: string;
}

export interface CheckRun {
  readonly name: string;
  readonly head: string;
  readonly conclusion: "success" | "neutral" | "failure";
  readonly title: string;
  readonly summary: string;
  readonly annotations: readonly Annotation[];
}

/** Creates the run already completed: one opened earlier would stay in progress for ever if the job died. */
export async function createCheckRun(api: Api, check: CheckRun): Promise<void> {
  const { octokit, repository } = api;
  const id = await createWithFirstBatch(api, check);
  const total = check.annotations.length;
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < total; sent += ANNOTATIONS_PER_REQUEST) {
    const run = { ...repository, check_run_id: id };
    // Each update appends, so a repeated one would double its annotations.
    await writeOnce<unknown>(
      (options) => octokit.checks.update({ ...run, output: outputFrom(check, sent), ...options }),
      async () => (await octokit.checks.get(run)).data.output.annotations_count > sent,
    );
  }
}

async function createWithFirstBatch({ octokit, repository }: Api, check: CheckRun): Promise<number> {
  const { name, head, conclusion } = check;
  const run = { ...repository, name, head_sha: head, conclusion, external_id: randomUUID() };
  return writeOnce(
    async (options) => {
      const request = { ...run, status: "completed" as const, output: outputFrom(check, 0), ...options };
      return (await octokit.checks.create(request)).data.id;
    },
    async () => {
      const listed = await optional(octokit.checks.listForRef({ ...repository, ref: head, check_name: name }));
      return listed?.data.check_runs.find(({ external_id }) => external_id === run.external_id)?.id;
    },
  );
}

function outputFrom({ title, summary, annotations }: CheckRun, start: number) {
  const batch = annotations.slice(start, start + ANNOTATIONS_PER_REQUEST).map(({ line, ...rest }) => ({
    ...rest,
    start_line: line,
    end_line: line,
    annotation_level: "warning" as const,
  }));
  return { title, summary, annotations: batch };
}
