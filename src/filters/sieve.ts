import type { Settings } from "../config/settings.ts";
import type { Mutation } from "../operators/mutation.ts";
import type { Expression } from "../python/expression.ts";
import type { Site } from "../python/model.ts";
import { alwaysDropped, alwaysSkipped } from "./always.ts";
import { ignoreTables } from "./ignore-tables.ts";
import type { Plugin, Rule } from "./plugin.ts";

/** What may be done with one annotation. */
export type Ruling =
  | { readonly skip: Rule }
  | {
      /** The part that the operators get. */
      readonly inner: Expression;
      drop(mutation: Mutation): Rule | undefined;
    };

/** All the filters in their order: the always-on rules, then plugins, then the two ignore tables. */
export function makeSieve(settings: Settings, plugins: readonly Plugin[]): (site: Site) => Ruling {
  const skipped = alwaysSkipped(settings.skipComments);
  const ignored = ignoreTables(settings);
  return (site) => {
    const skip = skipped(site);
    if (skip) return { skip };
    const claim = firstAnswer(plugins, (plugin) => plugin.claim?.(site));
    if (claim && "skip" in claim) return claim;
    return {
      inner: claim?.inner ?? site.annotation,
      drop: (mutation) =>
        alwaysDropped(site, mutation) ??
        firstAnswer(plugins, (plugin) => plugin.drop?.(site, mutation)) ??
        (claim ? undefined : ignored(site, mutation)),
    };
  };
}

function firstAnswer<T>(plugins: readonly Plugin[], ask: (plugin: Plugin) => T | undefined): T | undefined {
  for (const plugin of plugins) {
    const answer = ask(plugin);
    if (answer !== undefined) return answer;
  }
  return undefined;
}
