import { entrypointsPlugin } from "../filters/entrypoints.ts";
import type { Plugin } from "../filters/plugin.ts";
import { callbacksPlugin, handoverFinder, isCalledDirectly } from "./callbacks.ts";
import { type Framework, namesIn } from "./framework.ts";

const ROUTES = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "api_route", "route"];
const HANDLERS = [...ROUTES, "websocket", "websocket_route", "middleware", "on_event", "exception_handler"];
const REGISTRATIONS = [
  "add_api_route",
  "add_route",
  "add_api_websocket_route",
  "add_websocket_route",
  "add_event_handler",
  "add_exception_handler",
];

const injections = handoverFinder([{ package: "fastapi", callees: ["Depends", "Security"] }]);

/** `Depends` gives `Any`, so only a direct call ties a provider's return to other code. */
const providers: Plugin = {
  claim({ role, signatureOf }) {
    if (role !== "return" || !signatureOf || injections(signatureOf).length === 0) return undefined;
    return isCalledDirectly(signatureOf) ? undefined : { skip: "fastapi: a provider that nothing calls directly" };
  },
};

export const fastapi: Framework = {
  packages: ["fastapi"],
  rules: [
    entrypointsPlugin("fastapi", {
      decorators: namesIn("fastapi", ...HANDLERS.flatMap((method) => [`FastAPI.${method}`, `APIRouter.${method}`])),
    }),
    callbacksPlugin("fastapi: registered as a handler", [
      { package: "fastapi", callees: REGISTRATIONS },
      { package: "fastapi", keywords: ["lifespan", "on_startup", "on_shutdown"] },
    ]),
    providers,
  ],
};
