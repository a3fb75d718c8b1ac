import { runAction } from "./action/main.ts";
import { optimiseOnlyHotCode } from "./system/tiering.ts";

optimiseOnlyHotCode();
await runAction(process.env);
