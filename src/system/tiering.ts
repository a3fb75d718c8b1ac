import { setFlagsFromString } from "node:v8";

/** V8 optimises code on another core, for which the checker waits. Most runs are too short to earn that back. */
export function optimiseLess(): void {
  const node = Number.parseInt(process.versions.node, 10);
  if (node <= 20) setFlagsFromString("--interrupt-budget=600000");
  // The parser would gain a quarter. A later V8 may not know these flags, and would say so.
  if (node <= 24) setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
}
