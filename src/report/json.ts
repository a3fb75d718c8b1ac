import type { Finding } from "../results/model.ts";

/** The findings with their documented fields. */
export function findingsJson(findings: readonly Finding[]): string {
  const documented = findings.map(({ id, rule, file, line, column, message, evidence, patch }) => {
    return { id, rule, file, line, column, message, evidence, patch };
  });
  return inertJson({ version: 1, findings: documented });
}

/** JSON that parses to the same value, with an escape for whatever a terminal or the Actions runner would act on. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value, undefined, 2).replace(
    /[\x7f-\x9f\p{Bidi_Control}\p{Zl}\p{Zp}]|(?<=#)#(?=\[)/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
