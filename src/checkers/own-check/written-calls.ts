import { join, relative } from "node:path";
import { parse as parseYaml } from "yaml";
import * as z from "zod/mini";
import { childrenOf, isFolder } from "../../system/globs.ts";
import { textIfThere } from "../configuration.ts";
import { parseCommand } from "../invocation.ts";
import { shellSteps } from "../shell-steps.ts";
import type { Candidate } from "./candidate.ts";

/** Shell text that runs in the project root. */
export interface Script {
  readonly file: string;
  readonly text: string;
}

export interface WrittenCall extends Candidate {
  /** The checker's name and arguments, without what starts it. */
  readonly call: string;
}

const NO_CHECK = /^--(version|help|verifytypes|createstub)$/;

const folder = z.object({ "working-directory": z.optional(z.string()) });
const defaults = z.optional(z.object({ run: z.optional(folder) }));
const step = z.extend(folder, { run: z.optional(z.coerce.string()) });
const workflow = z.object({
  defaults,
  jobs: z.record(z.string(), z.object({ defaults, steps: z.optional(z.array(step)) })),
});

/** The `run:` steps of the project's workflows, and the shell scripts in `scripts/`. */
export function scriptsOf(root: string): Script[] {
  const filesIn = (name: string) =>
    childrenOf(join(root, name))
      .filter((path) => !isFolder(path))
      .map((path) => ({ file: relative(root, path), text: textIfThere(path) ?? "" }));
  return [
    ...filesIn(".github/workflows").flatMap(({ file, text }) => runSteps(text).map((text) => ({ file, text }))),
    ...filesIn("scripts").filter(({ text }) => /^#!.*\b(ba)?sh\b/.test(text)),
  ];
}

/** A broken file has none. */
function runSteps(text: string): string[] {
  try {
    const { defaults, jobs } = workflow.parse(parseYaml(text, { logLevel: "error" }));
    return Object.values(jobs).flatMap((job) =>
      (job.steps ?? []).flatMap((step) => {
        const folders = [step, job.defaults?.run, defaults?.run].map((each) => each?.["working-directory"]);
        return (folders.find(Boolean) ?? ".") === "." ? (step.run ?? []) : [];
      }),
    );
  } catch {
    return [];
  }
}

/** The scripts' calls of a checker, each without the steps around it, which may publish or rewrite. */
export function writtenCalls(scripts: readonly Script[]): WrittenCall[] {
  return scripts.flatMap(({ file, text }) =>
    parseCommand(withVariablesFilledIn(text)).calls.flatMap(
      ({ name, prefix, program, argsText, folder, runner, python }) => {
        const words = shellSteps(`${prefix}${program} ${argsText}`).at(-1)?.words ?? [];
        const [tool, ...args] = words.map(({ text }) => text);
        const isUnknown = folder !== "." || words.some(({ text }) => /[$`]/.test(text));
        if (!tool || isUnknown || tool.includes("=") || args.some((arg) => NO_CHECK.test(arg))) return [];
        const [call, needs] = [`${name} ${argsText}`.trim(), python && !runner ? [name] : []];
        return { tool, args: args.join(" "), call, needs, source: file, checkers: [name], otherSteps: "none" as const };
      },
    ),
  );
}

/** An indented assignment stands under a condition, and is passed over. */
function withVariablesFilledIn(text: string): string {
  const assignments = text.matchAll(/^(?:export )?(\w+)=(["']?)(.*)\2$/gm);
  const values = new Map([...assignments].map(([, name, , value]) => [name, value]));
  return text.replace(/\$\{(\w+)\}|\$(\w+)/g, (written, braced, bare) => values.get(braced ?? bare) ?? written);
}

/** How the scripts start a tool that they do not install, as in `uvx nox` or `uv run noxfile.py`. */
export function launcherOf(tool: string, scripts: readonly Script[]): string[] | undefined {
  for (const { words } of scripts.flatMap(({ text }) => shellSteps(text))) {
    const end = words.findIndex(
      ({ value }, index) =>
        [tool, `${tool}file.py`].includes(value.replace(/(@|==).*/, "")) &&
        !/^--(with|from|spec|extra|(only-)?group)$/.test(words[index - 1]?.value ?? ""),
    );
    const launcher = words.slice(0, end + 1).map(({ text }) => text);
    const isPlain = !launcher.some((word) => /[$`]/.test(word));
    if (isPlain && /^(uvx|uv run|uv tool run|pipx run) /.test(launcher.join(" "))) return launcher;
  }
  return undefined;
}
