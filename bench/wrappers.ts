// What a wrapper costs: a whole run through it, against the plain call's run plus the wrapper's own runs.
import { execFileSync } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { git } from "../__tests__/support/github/repository.ts";
import { RUNNERS_BIN } from "../scripts/paths.ts";
import { readResults, resultsPathOf } from "../src/results/store.ts";
import { measure } from "./measure.ts";
import { BENCH, benchEnv, freshCopy, type Sample } from "./projects.ts";
import { ours } from "./throughput.ts";

const MYPY = join(BENCH, "checker", "bin", "mypy");
/** It is run as it is, and with a planted error. */
const WRAPPER_RUNS = 2;

const WRAPPERS = {
  tox: {
    command: `${join(RUNNERS_BIN, "tox")} -e types`,
    file: "tox.ini",
    text: `[testenv:types]\nskip_install = true\nallowlist_externals = *\ncommands = ${MYPY}\n`,
  },
  nox: {
    command: `${join(RUNNERS_BIN, "nox")} -s types`,
    file: "noxfile.py",
    text: `import nox\n\n@nox.session\ndef types(session):\n    session.run("${MYPY}", external=True)\n`,
  },
  "pre-commit": {
    command: `${join(RUNNERS_BIN, "pre-commit")} run types --all-files`,
    file: ".pre-commit-config.yaml",
    text: `repos:\n- repo: local\n  hooks:\n  - {id: types, name: types, entry: ${MYPY}, language: system, pass_filenames: false}\n`,
  },
  make: { command: "make types", file: "Makefile", text: `types:\n\t${MYPY}\n` },
};

/** `sample.command` must be a bare `mypy`, which is what each wrapper calls. */
export async function measureWrappers(sample: Sample): Promise<void> {
  const plain = await runWith(sample, sample.command);
  console.log(`the plain call: ${plain.seconds.toFixed(1)} s for ${plain.verdicts.length} mutants`);
  for (const [name, { command }] of Object.entries(WRAPPERS)) {
    const { seconds, verdicts, root } = await runWith(sample, command);
    if (verdicts.join() !== plain.verdicts.join()) throw new Error(`${name} gives other verdicts, in ${root}.`);
    // The first run fills the cache, and from then on the wrapper is as quick as it gets.
    execFileSync("sh", ["-c", command], { cwd: root, env: benchEnv, stdio: "ignore" });
    const own = (await measure(command, root)).seconds;
    const ratio = (seconds - WRAPPER_RUNS * own) / plain.seconds;
    console.log(
      `${name}: ${seconds.toFixed(1)} s; one warm run of its own takes ${own.toFixed(1)} s; ` +
        `without ${WRAPPER_RUNS} of those, ${ratio.toFixed(2)} times the plain call`,
    );
  }
}

async function runWith(sample: Sample, command: string) {
  const root = freshCopy("wrappers", { ...sample, command });
  for (const { file, text } of Object.values(WRAPPERS)) writeFileSync(join(root, file), text);
  appendFileSync(join(root, ".gitignore"), ".tox/\n.nox/\n");
  git(root, "add", "--all");
  git(root, "commit", "--quiet", "--message", "Add the wrappers");
  const { seconds } = await measure(ours("run"), root);
  const { mutants } = readResults(resultsPathOf({ root }, undefined));
  return { root, seconds, verdicts: mutants.map(({ id, status }) => `${id} ${status}`) };
}
