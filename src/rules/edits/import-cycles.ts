import { memo } from "../../memo.ts";
import { isLocal, type Module } from "../../python/model.ts";

/** Whether running `imported` runs `importer`, so that a new import of the one in the other would be circular. */
export function wouldCycle(importer: Module, imported: Module): boolean {
  // The packages around the importer have begun to run already, so merely passing through them runs nothing.
  const packagesAround = (module: Module) =>
    module.name.split(".").flatMap((_, depth, parts) => {
      const name = parts.slice(0, depth).join(".");
      const isNew = name !== "" && !`${importer.name}.`.startsWith(`${name}.`);
      return (isNew && module.index.moduleNamed(name, module)) || [];
    });
  const reached = new Set([imported]);
  for (const module of reached) {
    if (module.file === importer.file) return true;
    for (const next of [...packagesAround(module), ...importedWhenRun(module)]) reached.add(next);
  }
  return false;
}

const importedWhenRun = memo((module: Module): Module[] =>
  module.imports
    .filter(({ typingOnly, scope }) => !typingOnly && !isLocal(scope))
    .flatMap(({ name, target, source }) => {
      const submodule = name === target ? undefined : module.index.moduleNamed(target, module);
      return submodule ?? module.index.moduleNamed(source, module) ?? [];
    }),
);
