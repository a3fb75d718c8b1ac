// What sharding costs: each shard builds the project, and audits, for itself.
import { measure } from "./measure.ts";
import { freshCopy, type Sample } from "./projects.ts";
import { inRounds } from "./rounds.ts";
import { ours } from "./throughput.ts";

/** All runs have the same gate, which passes. A shard that is given none confirms every survivor. */
export function measureShards(sample: Sample, rounds: number): Promise<void> {
  async function cpuSecondsOf(shard: string): Promise<number> {
    const { cpuSeconds } = await measure(ours(`run --shard ${shard} --fail-under 0`), freshCopy("shards", sample));
    console.log(`shard ${shard}: ${cpuSeconds.toFixed(1)} CPU s`);
    return cpuSeconds;
  }
  return inRounds(rounds, async () => {
    const [first, whole, second] = [await cpuSecondsOf("1/2"), await cpuSecondsOf("1/1"), await cpuSecondsOf("2/2")];
    return { "two shards' CPU time against one's": (first + second) / whole };
  });
}
