import { createHash } from "node:crypto";

// The hidden first line of each comment. Comments outlive releases, so every later release must still read v1.

export interface Marker {
  readonly state: "open" | "fixed";
  /** From `projectKey`: the projects of a monorepo share a pull request, but not their findings. */
  readonly project: string;
  /** One checker's kill does not fix another's finding. */
  readonly checker: string;
  readonly fingerprint: string;
}

/** Opens a review's own body, so that a draft left behind is known for ours. */
export const REVIEW_MARKER = "<!-- typemut-action:v1 review -->";

/** Only at the very start: users' text further down may imitate it. */
const MARKER = /^<!-- typemut-action:v1 (open|fixed) project=(\w+) checker=([a-z]*) finding=([\w.-]+) -->\s*/;

export function projectKey(directory: string): string {
  return createHash("sha256").update(directory).digest("hex").slice(0, 8);
}

export function withMarker({ state, project, checker, fingerprint }: Marker, text: string): string {
  return `<!-- typemut-action:v1 ${state} project=${project} checker=${checker} finding=${fingerprint} -->\n\n${text}`;
}

export function readMarker(body: string): (Marker & { text: string }) | undefined {
  const [whole, state, project = "", checker = "", fingerprint = ""] = MARKER.exec(body) ?? [];
  if (whole === undefined) return undefined;
  return { state: state === "fixed" ? "fixed" : "open", project, checker, fingerprint, text: body.slice(whole.length) };
}
