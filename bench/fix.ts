// How the time and memory of `fix` grow with the number of findings.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, PYTHON, VENV_BIN } from "../scripts/paths.ts";
import { measure } from "./measure.ts";
import { BENCH } from "./projects.ts";

/** Not mypy: the system keeps no account of the CPU time of the resident mypy's forks. */
const TY = join(VENV_BIN, "ty");
const FINDINGS_A_GROUP = 5;
const GROUPS_A_MODULE = 2;

/** Two findings share a line and an import, one leaves an import unused, and one follows only from that one. */
const group = (index: number) => `

def count${index}(key: str) -> Optional[int]:
    return len(key)


def size${index}(key: str) -> int | None:
    return count${index}(key)


def total${index}(prices: list[int], taxes: dict[str, int]) -> int:
    return len(prices) + taxes["a"]


def _label${index}(width: int | None) -> str:
    return str(width)


_label${index}(total${index}([], {}))
`;

function generate(findings: number): string {
  const root = join(BENCH, "runs", `fix-${findings}`);
  rmSync(root, { recursive: true, force: true });
  mkdirSync(join(root, "src"), { recursive: true });
  const groups = Array.from({ length: GROUPS_A_MODULE }, (_, index) => group(index));
  for (let index = 0; index < findings / FINDINGS_A_GROUP / GROUPS_A_MODULE; index++) {
    writeFileSync(join(root, "src", `module${index}.py`), `from typing import Optional\n${groups.join("")}`);
  }
  return root;
}

/** Runs a command and prints its CPU seconds. As a subreaper it also counts the checkers that their parents left behind. */
const CPU_TIMER = `import contextlib, ctypes, os, subprocess, sys
ctypes.CDLL(None).prctl(36, 1)
subprocess.run(sys.argv[1:], check=True)
with contextlib.suppress(ChildProcessError):
    while os.wait(): pass
print(sum(os.times()[2:4]))`;

async function row(findings: number): Promise<string> {
  const command = `"${PYTHON}" -c '${CPU_TIMER}' node "${CLI}" fix --test-command '"${TY}" check src'`;
  const { peakMegabytes, output } = await measure(command, generate(findings));
  if (!output.includes(`Fixed ${findings} findings`))
    throw new Error(`Not ${findings} findings:\n${output.slice(-500)}`);
  return `| ${findings} | ${Number(output.split("\n").at(-1)).toFixed(0)} | ${peakMegabytes.toFixed(0)} |`;
}

export async function measureFix(tiny: boolean): Promise<void> {
  console.log("| Findings | CPU seconds | Peak MB |\n|--:|--:|--:|");
  await Promise.all((tiny ? [10] : [50, 500]).map(async (findings) => console.log(await row(findings))));
}
