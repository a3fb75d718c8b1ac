import type { Project } from "../project/project.ts";
import type { FileEdit } from "../python/edits.ts";
import { annotationEditOf } from "../results/edits.ts";
import type { Diagnostic, Mutant } from "../results/model.ts";
import type { Texts } from "../sandbox/tree.ts";
import { digest } from "../system/digest.ts";

/**
 * A named error, planted to see whether the checker reports it. Python must never evaluate an undefined name in it,
 * since a checker's plugin may import the project, as the one for Django does.
 */
export interface PlantedError extends FileEdit {
  readonly name: string;
}

const PLANTED_NAME = /typemut_probe_[0-9a-f]{32}/g;

/** Longer than real names, or a checker may spend seconds looking among them for one that was meant. */
export const plantedName = (file: string, offset: number) => `typemut_probe_${digest(`${offset}:${file}`)}`;

/** In place of the whole annotation, so that the mutants of one annotation share it. */
export function errorInPlace(mutant: Mutant): PlantedError {
  const { file, place, original } = mutant;
  const { start = 0, end = 0 } = annotationEditOf(mutant) ?? {};
  const name = plantedName(file, start);
  return {
    name,
    file,
    start,
    end,
    text: place?.role === "typevar" ? `(${original}, lambda: ${name})[0]` : `"${name}"`,
  };
}

export function errorAtEnd(project: Project, file: string): PlantedError {
  const name = plantedName(file, -1);
  return { name, ...appended(project, file, `lambda: ${name}`) };
}

/** Bad syntax is reported even in a file whose other errors are hidden. */
export function syntaxError(project: Project, file: string): PlantedError {
  const name = plantedName(file, -2);
  return { name, ...appended(project, file, `${name} = = 0`) };
}

/** These files, each with a last statement that is a type error, and that linters and formatters let pass. */
export function withTypeError(project: Project, files: readonly string[]): Texts {
  const planted = (text: string) => {
    const newline = text.includes("\r\n") ? "\r\n" : "\n";
    const before = text.trim() === "" ? "" : text.trimEnd() + newline.repeat(3);
    return `${before}typemut_planted: str = 0${newline}`;
  };
  return new Map(files.map((file) => [file, planted(project.textOf(file) ?? "")]));
}

export function appended(project: Project, file: string, statement: string): FileEdit {
  const end = project.textOf(file)?.length ?? 0;
  return { file, start: end, end, text: `\n${statement}\n` };
}

/** The planted errors that these errors name. */
export function reportedNames(errors: readonly Diagnostic[]): Set<string> {
  return new Set(errors.flatMap(({ message }) => message.match(PLANTED_NAME) ?? []));
}
