import { dirname, isAbsolute, resolve } from "node:path";
import * as z from "zod/mini";
import type { AcceptedErrors } from "../checker.ts";
import { type Configuration, optionValue, textIfThere } from "../configuration.ts";
import type { PlacedCall } from "../kind.ts";
import { parsedJson } from "../printed-text.ts";
import { projectPath } from "../project-paths.ts";
import { pyrightRoot } from "../pyright/configuration.ts";

const content = z.object({ files: z.record(z.string(), z.array(z.unknown())) });

/** basedpyright's own baseline, where it accepts any error and lies inside the project. */
export function baselineFile(call: PlacedCall, configurations: readonly Configuration[]): AcceptedErrors | undefined {
  const path = pathOf(call, configurations);
  const file = projectPath(call.root, path);
  const count = Object.values(content.safeParse(parsedJson(textIfThere(path) ?? "")).data?.files ?? {}).flat().length;
  return count === 0 || isAbsolute(file) ? undefined : { file, count, emptyText: '{"files": {}}' };
}

/** The configuration beats the option. */
function pathOf({ folder, args }: PlacedCall, configurations: readonly Configuration[]): string {
  const source = configurations.find(({ values }) => "baselineFile" in values);
  if (source) return resolve(dirname(source.path), String(source.values.baselineFile));
  const named = optionValue(args, "--baselinefile");
  if (named) return resolve(folder, named);
  const root = pyrightRoot(folder, optionValue(args, "-p", "--project"), configurations);
  return resolve(root, ".basedpyright/baseline.json");
}
