import type { Diagnostic, Edit, Mutant } from "../results/model.ts";
import { digest } from "../system/digest.ts";
import type { Texts } from "./sources.ts";

/**
 * A named error, planted to see whether the checker reports it. Python must never evaluate an undefined name in it,
 * since a plugin may import the project, as mypy's for Django does.
 */
export interface Probe {
  readonly name: string;
  readonly file: string;
  readonly edits: readonly Edit[];
}

const PROBE_NAME = /typemut_probe_[0-9a-f]{32}/g;

/** Longer than real names, or mypy would spend seconds looking among them for one that was meant. */
const nameOf = (file: string, offset: number) => `typemut_probe_${digest(`${offset}:${file}`)}`;

/** In place of the whole annotation, so that the mutants of one annotation share a probe. */
export function placeProbe({ file, edits, place, original }: Mutant): Probe {
  const { start = 0, end = 0 } = edits[0] ?? {};
  const name = nameOf(file, start);
  const text = place?.role === "typevar" ? `(${original}, lambda: ${name})[0]` : `"${name}"`;
  return { name, file, edits: [{ start, end, text }] };
}

/** A last statement for the file. */
export function fileProbe(sources: Texts, file: string): Probe {
  const name = nameOf(file, -1);
  return { name, file, edits: [appended(sources, file, `lambda: ${name}`)] };
}

/** mypy reports bad syntax even in a file whose other errors it hides. */
export function syntaxProbe(sources: Texts, file: string): Probe {
  const name = nameOf(file, -2);
  return { name, file, edits: [appended(sources, file, `${name} = = 0`)] };
}

/** Gives `None` to a variable of a new class, which the error then names. */
export function noneProbe(sources: Texts, file: string): Probe {
  const name = nameOf(file, -3);
  return { name, file, edits: [appended(sources, file, `class ${name}: ...\n${name}_value: ${name} = None`)] };
}

function appended(sources: Texts, file: string, statement: string): Edit {
  const end = sources.get(file)?.length ?? 0;
  return { start: end, end, text: `\n${statement}\n` };
}

/** The probes that these errors name. */
export function reportedNames(errors: readonly Diagnostic[]): Set<string> {
  return new Set(errors.flatMap(({ message }) => message.match(PROBE_NAME) ?? []));
}
