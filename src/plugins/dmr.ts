import { entrypointTest } from "../filters/entrypoints.ts";
import type { Plugin } from "../filters/plugin.ts";
import { type Framework, namesIn } from "./framework.ts";

/** `meta` answers OPTIONS requests. */
const ENDPOINTS = new Set(["get", "head", "post", "put", "patch", "delete", "connect", "trace", "meta"]);

const inController = entrypointTest({ baseClasses: namesIn("dmr", "*Controller") });
/** The types of `@validate` do check what the endpoint returns. */
const isValidated = entrypointTest({ decorators: namesIn("dmr", "validate") });

const endpoints: Plugin = {
  claim({ role, signatureOf }) {
    if (role !== "return" || !signatureOf || !ENDPOINTS.has(signatureOf.name)) return undefined;
    const isUnread = inController(signatureOf) && !isValidated(signatureOf);
    return isUnread ? { skip: "dmr: the return of a controller endpoint" } : undefined;
  },
};

/** django-modern-rest. */
export const dmr: Framework = { packages: ["dmr"], rules: [endpoints] };
