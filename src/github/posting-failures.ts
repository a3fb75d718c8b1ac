import { type ApiError, isApiError, isDraftInTheWay, isRefusal } from "./failures.ts";

const PERMISSIONS = { review: "pull-requests: write", "check run": "checks: write" } as const;
/** A failing gateway answers with a whole web page. */
const MAX_REASON_LENGTH = 300;

type Channel = keyof typeof PERMISSIONS;

/** What GitHub would not take, gathered so that each cause is named once. */
export class PostingFailures {
  readonly #refused = new Set<Channel>();
  readonly #failed = new Map<Channel, string>();

  /** Anything but an answer from GitHub is a bug of ours, and is thrown on. */
  add(channel: Channel, error: unknown): void {
    if (!isApiError(error)) throw error;
    if (isRefusal(error)) {
      this.#refused.add(channel);
      return;
    }
    const reason = `${error.status}: ${error.message.replace(/\s+/g, " ").slice(0, MAX_REASON_LENGTH)}`;
    this.#failed.set(channel, `GitHub did not take the ${channel} (${reason}). ${adviceOn(error)}`);
  }

  notes(): string[] {
    const failures = [...this.#failed.values()];
    if (this.#refused.size === 0) return failures;
    const channels = [...this.#refused];
    const refusal =
      `The token lacks ${channels.map((channel) => PERMISSIONS[channel]).join(" and ")}, so findings appear as ` +
      `annotations and in the job summary, with no ${channels.join(" or ")}. Grant that under permissions in the ` +
      "workflow. A pull request from a fork cannot be granted it: use mode: analyze and mode: publish there.";
    return [refusal, ...failures];
  }
}

function adviceOn(error: ApiError): string {
  if (error.status === 401) return "Check the github-token input.";
  if (isDraftInTheWay(error)) return "Another workflow's pending review is in the way: submit or delete it.";
  return "Run the job again to retry.";
}
