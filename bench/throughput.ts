// One project and checker: our whole run, the peer's, and our verdicts against `engine: command`.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CLI } from "../scripts/paths.ts";
import type { Mutant, Results } from "../src/results/model.ts";
import { readResults, resultsPathOf, writeResults } from "../src/results/store.ts";
import { evenlySpaced } from "./evenly-spaced.ts";
import { coldRun, JOBS, type Measurement, measure } from "./measure.ts";
import { measurePeer, type PeerRun } from "./peer.ts";
import { BENCH, freshCopy, type Sample } from "./projects.ts";
import { medianRun } from "./rounds.ts";

export interface Throughput extends Sample {
  /** How many of our verdicts the command judges again. */
  readonly compared: number;
  /** How many of its mutants the peer judges, where the checker has no cache and so each costs the same. */
  readonly peerShare?: number;
}

export const ours = (args: string) => `"${process.execPath}" "${CLI}" ${args} --jobs ${JOBS}`;
const resultsIn = (root: string) => readResults(resultsPathOf({ root }, undefined));

/** The peer's run takes many times as long as ours, so ours are spread before and after it. */
export async function measureThroughput(name: string, sample: Throughput, rounds: number): Promise<void> {
  const colds: Measurement[] = [];
  const owns: Measurement[] = [];
  let root = "";
  async function measureOwnUpTo(count: number): Promise<void> {
    while (owns.length < count) {
      colds.push(await coldRun(sample));
      root = freshCopy(`${name}-own`, sample);
      owns.push(await measureOurs("run", root));
    }
  }
  await measureOwnUpTo(Math.ceil(rounds / 2));
  const peer = await measurePeer(freshCopy(`${name}-peer`, sample), sample.peerShare);
  await measureOwnUpTo(rounds);

  const [own, cold, results] = [medianRun("our runs", owns), medianRun("cold runs", colds), resultsIn(root)];
  const ownRate = printRun("typemut-action", { ...own, mutants: results.mutants.length });
  printCosts(own, results.mutants.length, cold);
  const peerRate = printRun("typemut 0.4.0", peer);
  console.log(`mutants a second against typemut: ${(ownRate / peerRate).toFixed(1)} times`);

  const chosen = evenlySpaced(
    results.mutants.filter(({ judgedBy }) => judgedBy === "resident"),
    sample.compared,
  );
  const again = freshCopy(`${name}-command`, sample);
  planOnly(chosen, results, again);
  await measureOurs("exec --engine command", again);
  printDifferences(chosen, resultsIn(again).mutants);
}

/** For a project on which the peer cannot run, since its baseline has errors. */
export async function measureMutantCost(name: string, sample: Sample): Promise<void> {
  const before = await coldRun(sample);
  const root = freshCopy(`${name}-own`, sample);
  const own = await measureOurs("run", root);
  const cold = medianRun("cold runs", [before, await coldRun(sample), await coldRun(sample)]);
  const { mutants } = resultsIn(root);
  const survivors = mutants.filter(({ status }) => status === "survived");
  console.log(`${mutants.length} mutants, of which ${survivors.length} survived`);
  printCosts(own, mutants.length, cold);
}

async function measureOurs(args: string, root: string): Promise<Measurement> {
  const measurement = await measure(ours(args), root);
  writeFileSync(join(BENCH, "runs", `${basename(root)}.log`), measurement.output);
  return measurement;
}

function planOnly(mutants: readonly Mutant[], results: Results, root: string): void {
  const pending = mutants.map((mutant) => ({ ...mutant, status: "pending" as const, judgedBy: undefined }));
  writeResults(resultsPathOf({ root }, undefined), { ...results, mutants: pending });
}

/** Returns the mutants a second. */
function printRun(tool: string, { mutants, seconds, peakMegabytes }: PeerRun): number {
  const rate = mutants / seconds;
  const figures = `${seconds.toFixed(1)} s, ${rate.toFixed(2)} a second, peak ${peakMegabytes.toFixed(0)} MB`;
  console.log(`${tool}: ${mutants} mutants, ${figures}`);
  return rate;
}

/** The log tells where each stage ends. */
function printCosts(own: Measurement, mutants: number, cold: Measurement): void {
  const examined = /^Examined the other lines \((\S+) s\)/m;
  const [startUp, rules] = [own.secondsTo(/^Engine: /m), Number(examined.exec(own.output)?.[1])];
  const judging = own.secondsTo(examined) - rules - startUp;
  const stages = { "start-up": startUp, mutants: judging, "rules and audit": own.seconds - startUp - judging };
  console.log(
    Object.entries(stages)
      .map(([stage, seconds]) => `${stage} ${seconds.toFixed(1)} s`)
      .join(", "),
  );
  const each = judging / mutants;
  console.log(`a mutant: ${each.toFixed(3)} s, or 1/${(cold.seconds / each).toFixed(0)} of a cold run`);
  printWorkerMemory(own.residentMegabytes, cold.largestMegabytes);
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
