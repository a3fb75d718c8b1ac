import { setFlagsFromString } from "node:v8";

/** Up to Node 20, V8 spends a fifth of a plan's CPU time on optimising code that hardly runs, and the checker waits. */
export function optimiseOnlyHotCode(): void {
  if (Number.parseInt(process.versions.node, 10) <= 20) setFlagsFromString("--interrupt-budget=600000");
}
