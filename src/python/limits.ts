// docs/formats.md states these.

export const MAX_SOURCE_BYTES = 5_000_000;
/** Brackets, parentheses, quotes and unions within one another. */
export const MAX_NESTING = 50;
/** Of the lines that hold one annotation, since each of its mutants stores them. */
export const MAX_ANNOTATION_CHARACTERS = 100_000;
/** For one operator on the annotations that start on one line. More would make the results grow quadratically. */
export const MAX_MUTANTS_PER_LINE = 100;
