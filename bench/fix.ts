// How the time and memory of `fix` grow with the number of findings.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "../scripts/paths.ts";
import { measure } from "./measure.ts";
import { BENCH } from "./projects.ts";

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

export async function measureFix(tiny: boolean): Promise<void> {
  console.log("| Findings | Seconds | CPU seconds | Peak MB |\n|--:|--:|--:|--:|");
  for (const findings of tiny ? [10] : [50, 500]) {
    const command = `node "${CLI}" fix --test-command "mypy src" && times`;
    const { seconds, peakMegabytes, output } = await measure(command, generate(findings));
    if (!output.includes(`Fixed ${findings} findings`))
      throw new Error(`Not ${findings} findings:\n${output.slice(-500)}`);
    // The shell's last line has the user and system time of all that it started.
    const times = [...(output.split("\n").at(-1) ?? "").matchAll(/(\d+)m([\d.]+)s/g)];
    const cpu = times.reduce((sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest), 0);
    console.log(`| ${findings} | ${seconds.toFixed(1)} | ${cpu.toFixed(1)} | ${Math.round(peakMegabytes)} |`);
  }
}
