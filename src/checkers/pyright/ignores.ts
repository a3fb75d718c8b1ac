import type { Configuration } from "../configuration.ts";
import type { Ignores } from "../kind.ts";
import { setting } from "./configuration.ts";

/** `isPedantic`: the checking mode reports needless comments, and does not heed `# type: ignore`, unless a key says. */
export function pyrightIgnores(isPedantic: (configurations: readonly Configuration[]) => boolean): Ignores {
  return {
    tags: ["type", "pyright"],
    unreported(_, configurations) {
      const reports = setting(configurations, "reportUnnecessaryTypeIgnoreComment") ?? isPedantic(configurations);
      if (reports !== false && reports !== "none") return [];
      const heedsType = setting(configurations, "enableTypeIgnoreComments") ?? !isPedantic(configurations);
      return heedsType ? ["type", "pyright"] : ["pyright"];
    },
  };
}
