import { entrypointsPlugin } from "../filters/entrypoints.ts";
import { callbacksPlugin } from "./callbacks.ts";
import { type Framework, namesIn } from "./framework.ts";

const LIFESPAN_HOOKS = ["on_startup", "after_startup", "on_shutdown", "after_shutdown", "on_broker_shutdown"];
const ROUTES = ["KafkaRoute", "MQTTRoute", "NatsRoute", "RabbitRoute", "RedisRoute"];

export const faststream: Framework = {
  packages: ["faststream"],
  rules: [
    entrypointsPlugin("faststream", {
      decorators: namesIn("faststream", "subscriber", "publisher", "add_handler", ...LIFESPAN_HOOKS),
    }),
    callbacksPlugin("faststream: passed to the framework", [
      { package: "faststream", keywords: ["parser", "decoder", "middlewares", "lifespan", ...LIFESPAN_HOOKS] },
      { package: "faststream", callees: ["Depends", "add_middleware", ...ROUTES] },
      { package: "fast_depends", callees: ["Depends"] },
    ]),
  ],
};
