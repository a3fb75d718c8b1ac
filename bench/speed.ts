// The figures of bench/README.md:  npm run bench -- [ROW...] [--tiny] [--rounds COUNT]
import { Argument, Command } from "commander";
import { messageOf } from "../src/errors.ts";
import { agreeOnGenerated, agreeOnReal } from "./agreement/rows.ts";
import { CLICK_CHANGE, FLASK_CHANGE, PYMONGO_CHANGE } from "./changes.ts";
import { measureFix } from "./fix.ts";
import { setUp } from "./projects.ts";
import { measurePullRequest, measureSecondPush } from "./pull-request.ts";
import { LARGE_PYRIGHT, SAMPLES } from "./samples.ts";
import { measureShards } from "./shards.ts";
import { measureMutantCost, measureThroughput, type Throughput } from "./throughput.ts";
import { measureWrappers } from "./wrappers.ts";

interface Options {
  readonly tiny?: boolean;
  readonly rounds?: number;
}

const sampleOf = (name: string, tiny = false): Throughput => {
  const sample = SAMPLES[name] as (typeof SAMPLES)[string];
  return tiny ? { ...sample, modules: [sample.tiny], compared: 2, peerShare: 3 } : sample;
};

const largePyright = (tiny = false) => (tiny ? { ...LARGE_PYRIGHT, modules: ["helpers"] } : LARGE_PYRIGHT);

const ROWS: Record<string, (options: Options) => Promise<void>> = {
  "pull-request": ({ rounds = 9 }) => measurePullRequest(CLICK_CHANGE, rounds),
  "pull-request-pyright": ({ rounds = 3 }) => measurePullRequest(PYMONGO_CHANGE, rounds),
  "second-push": ({ rounds = 3 }) => measureSecondPush(CLICK_CHANGE, rounds),
  "second-push-flask": ({ rounds = 3 }) => measureSecondPush(FLASK_CHANGE, rounds),
  shards: ({ tiny, rounds = 3 }) => measureShards(sampleOf("click-mypy", tiny), rounds),
  "shards-pyright": ({ tiny, rounds = 1 }) => measureShards(largePyright(tiny), rounds),
  wrappers: ({ tiny }) => measureWrappers(sampleOf("click-mypy", tiny)),
  fix: ({ tiny = false }) => measureFix(tiny),
};
for (const name of Object.keys(SAMPLES)) {
  ROWS[name] = ({ tiny, rounds = 3 }) => measureThroughput(name, sampleOf(name, tiny), rounds);
}
ROWS["large-pyright"] = ({ tiny }) => measureMutantCost("large-pyright", largePyright(tiny));
for (const [checker, count] of Object.entries({ mypy: 5000, pyright: 500, ty: 500, pyrefly: 500 })) {
  ROWS[`agree-${checker}`] = ({ tiny }) => agreeOnGenerated(checker, tiny ? 20 : count);
}
ROWS["agree-real"] = ({ tiny }) => agreeOnReal(tiny ? 10 : Infinity);

const program = new Command("bench")
  .addArgument(new Argument("[rows...]", "the rows to measure (default: all)").choices(Object.keys(ROWS)))
  .option("--tiny", "one small file a project, to try the benchmark itself")
  .option("--rounds <count>", "how often a row that gives a median is measured", Number)
  .parse();
const options = program.opts<Options>();
if (process.platform !== "linux") program.error("The benchmark reads memory from /proc, so it needs Linux.");
if (!/^[1-9]\d*$/.test(String(options.rounds ?? 1))) program.error("--rounds takes a whole number from 1.");

setUp();
for (const [name, measureRow] of Object.entries(ROWS)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue;
  console.log(`\n## ${name}`);
  await measureRow(options).catch((error) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  });
}
