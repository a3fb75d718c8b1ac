import { runAction } from "./action/main.ts";
import { optimiseLess } from "./system/tiering.ts";

optimiseLess();
await runAction(process.env);
