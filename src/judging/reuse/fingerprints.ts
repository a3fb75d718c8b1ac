import { statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { memoByText } from "../../memo.ts";
import type { Project } from "../../project/project.ts";
import type { Diagnostic, Mutant } from "../../results/model.ts";
import { digest, digestOfFile } from "../../system/digest.ts";

/** Unset for a kill that cannot be reused. */
export type FingerprintOf = (mutant: Mutant, errors: readonly Diagnostic[]) => string | undefined;

/** A kill's fingerprint covers its edits, the mutated file, the files with its errors, and all that those import. */
export function openFingerprints({ root, imports }: Project): FingerprintOf {
  const startedAt = Date.now();

  const contentOf = memoByText((file) => {
    const path = join(root, file);
    // Of a file saved during the run, nobody knows which text the checker saw.
    const savedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return savedAt > startedAt && savedAt <= Date.now() + 1 ? undefined : digestOfFile(path);
  });
  const withImports = memoByText((file) => {
    const files = imports.closureOf([file]);
    const contents = files.map(contentOf);
    return contents.includes(undefined) ? undefined : digest(JSON.stringify([files, contents]));
  });

  return ({ file, edits }, errors) => {
    const files = [...new Set([file, ...errors.map((error) => error.file)])];
    if (errors.length === 0 || files.some((path) => path === "" || isAbsolute(path))) return undefined;
    const parts = files.map(withImports);
    return parts.includes(undefined) ? undefined : digest(JSON.stringify([edits, parts]));
  };
}
