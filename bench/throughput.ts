// One project and checker: our whole run, the peer's, and our verdicts against `engine: command`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../scripts/paths.ts";
import type { Mutant } from "../src/results/model.ts";
import { readResults, resultsPathOf, writeResults } from "../src/results/store.ts";
import { coldRun, type Measurement, measure } from "./measure.ts";
import { BENCH, freshCopy, PEER, type Sample } from "./projects.ts";

export const JOBS = 2;

export interface Throughput extends Sample {
  /** How many of our verdicts the command judges again. */
  readonly compared: number;
}

export const ours = (args: string) => `"${process.execPath}" "${CLI}" ${args} --jobs ${JOBS}`;
const resultsIn = (root: string) => readResults(resultsPathOf({ root }, undefined));

export async function measureThroughput(name: string, sample: Throughput): Promise<void> {
  const step = async (part: string, command: string, root = freshCopy(`${name}-${part}`, sample)) => {
    const measurement = await measure(command, root);
    writeFileSync(join(BENCH, "runs", `${name}-${part}.log`), measurement.output);
    return { root, ...measurement };
  };

  const cold = await coldRun(sample);
  const own = await step("own", ours("run"));
  const results = resultsIn(own.root);
  const ownRate = printRun("typemut-action", results.mutants.length, own);
  const byCommand = results.mutants.filter(({ judgedBy }) => judgedBy === "command");
  console.log(`judged, confirmed or audited by the command: ${byCommand.length}; results in ${own.root}`);
  printWorkerMemory(own.residentMegabytes, cold.largestMegabytes);

  const peer = await step("peer", `"${PEER}" run --jobs ${JOBS}`);
  const peerRate = printRun("typemut 0.4.0", Number(/^Running (\d+) mutations/m.exec(peer.output)?.[1]), peer);
  console.log(`mutants a second against typemut: ${(ownRate / peerRate).toFixed(1)} times`);

  const root = freshCopy(`${name}-command`, sample);
  const chosen = evenlySpaced(
    results.mutants.filter(({ judgedBy }) => judgedBy === "resident"),
    sample.compared,
  );
  const pending = chosen.map((mutant) => ({ ...mutant, status: "pending" as const, judgedBy: undefined }));
  writeResults(resultsPathOf({ root }, undefined), { ...results, mutants: pending });
  await step("command", ours("exec --engine command"), root);
  printDifferences(chosen, resultsIn(root).mutants);
}

/** Returns the mutants a second. */
function printRun(tool: string, mutants: number, { seconds, peakMegabytes }: Measurement): number {
  const rate = mutants / seconds;
  const figures = `${seconds.toFixed(1)} s, ${rate.toFixed(2)} a second, peak ${peakMegabytes.toFixed(0)} MB`;
  console.log(`${tool}: ${mutants} mutants, ${figures}`);
  return rate;
}

function printWorkerMemory(samples: readonly number[], coldMegabytes: number): void {
  if (samples.length === 0) throw new Error("No resident checker ran. The log in .bench/runs says why.");
  const middle = Math.ceil(samples.length / 2);
  const [early, late] = [Math.max(...samples.slice(0, middle)), Math.max(0, ...samples.slice(middle))];
  const ratio = (Math.max(early, late) / coldMegabytes).toFixed(2);
  const halves = `${early.toFixed(0)} MB in the first half, ${late.toFixed(0)} MB in the second`;
  console.log(`a worker's memory: ${ratio} times a cold run (${halves})`);
}

function printDifferences(resident: readonly Mutant[], command: readonly Mutant[]): void {
  const statuses = new Map(command.map(({ id, status }) => [id, status]));
  const differing = resident.filter(({ id, status }) => statuses.get(id) !== status);
  for (const { id, file, line, mutated, status } of differing) {
    console.log(`DIFFERS ${file}:${line} ${mutated}: ${status}, but ${statuses.get(id)} by the command`);
  }
  console.log(`verdicts that differ from the command: ${differing.length} of ${resident.length}`);
}

function evenlySpaced<T>(items: readonly T[], count: number): T[] {
  const step = Math.min(1, count / items.length);
  return items.filter((_, index) => Math.floor((index + 1) * step) > Math.floor(index * step));
}
