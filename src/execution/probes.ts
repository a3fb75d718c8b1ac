import type { Edit, Mutant } from "../results/model.ts";
import type { Answer } from "./command.ts";
import { digest } from "./digest.ts";
import type { Texts } from "./sources.ts";

/** An undefined name, planted to see whether the checker reports it. */
export interface Probe {
  readonly name: string;
  readonly file: string;
  readonly edits: readonly Edit[];
}

const PROBE_NAME = /typemut_probe_[0-9a-f]{12}/g;

const nameOf = (file: string, offset: number) => `typemut_probe_${digest(`${offset}:${file}`).slice(0, 12)}`;

/** In place of the whole annotation, so that the mutants of one annotation share a probe. */
export function placeProbe(sources: Texts, { file, original, edits }: Mutant): Probe {
  const { start: editStart = 0, end: editEnd = 0 } = edits[0] ?? {};
  const found = (sources.get(file) ?? "").lastIndexOf(original, editStart);
  const holdsEdit = found >= 0 && found + original.length >= editEnd;
  const [start, end] = holdsEdit ? [found, found + original.length] : [editStart, editEnd];
  const name = nameOf(file, start);
  return { name, file, edits: [{ start, end, text: name }] };
}

/** A last statement for the file. */
export function fileProbe(sources: Texts, file: string): Probe {
  const name = nameOf(file, -1);
  return { name, file, edits: [appended(sources, file, `${name}()`)] };
}

/** mypy reports bad syntax even in a file whose other errors it hides. */
export function syntaxProbe(sources: Texts, file: string): Probe {
  const name = nameOf(file, -2);
  return { name, file, edits: [appended(sources, file, `${name} = = 0`)] };
}

function appended(sources: Texts, file: string, statement: string): Edit {
  const end = sources.get(file)?.length ?? 0;
  return { start: end, end, text: `\n${statement}\n` };
}

/** The probes that an answer's errors name. */
export function reportedNames(answer: Answer | undefined): Set<string> {
  const errors = answer?.is === "failed" ? answer.errors : [];
  return new Set(errors.flatMap(({ message }) => message.match(PROBE_NAME) ?? []));
}
