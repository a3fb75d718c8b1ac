import type { Plugin } from "../filters/plugin.ts";
import { memo } from "../memo.ts";
import { type Call, keywordOf } from "../python/expression.ts";
import type { Module } from "../python/model.ts";
import { metadataOf } from "../python/type-tree.ts";
import type { CallSite } from "../python/usage.ts";
import { handoverFinder, isCalledDirectly } from "./callbacks.ts";
import { declarationsIn, markerFinder } from "./declarations.ts";
import { type Framework, namesIn } from "./framework.ts";

// A task's own signature is left to the operators: `task.kiq(...)` is checked against it.

const dependenciesOf = markerFinder([
  ...namesIn("taskiq", "TaskiqDepends"),
  ...namesIn("taskiq_dependencies", "Depends"),
]);
const injections = handoverFinder([
  { package: "taskiq", callees: ["TaskiqDepends"] },
  { package: "taskiq_dependencies", callees: ["Depends"] },
]);

const bareDependencies: Plugin = {
  claim: (site) =>
    site.role === "parameter" && dependenciesOf(site).some(isBare)
      ? { skip: "taskiq: a bare TaskiqDepends() takes the annotation as its provider" }
      : undefined,
};

/** As a default, `TaskiqDepends(provider)` has the provider's type. Inside `Annotated`, no checker reads it. */
const providers: Plugin = {
  claim({ role, signatureOf }) {
    if (role !== "return" || !signatureOf) return undefined;
    const uses = injections(signatureOf);
    const isUnread = uses.length > 0 && uses.every(isMetadata) && !isCalledDirectly(signatureOf);
    return isUnread ? { skip: "taskiq: a provider used only inside Annotated" } : undefined;
  },
};

export const taskiq: Framework = { packages: ["taskiq"], rules: [bareDependencies, providers] };

function isBare(call: Call): boolean {
  return call.positional.length === 0 && !keywordOf(call, "dependency");
}

function isMetadata({ call, scope }: CallSite): boolean {
  return metadataStarts(scope.module).has(call.start);
}

const metadataStarts = memo((module: Module) => {
  const metadata = declarationsIn(module).flatMap(({ annotation, scope }) => metadataOf(annotation, scope));
  return new Set(metadata.map(({ start }) => start));
});
