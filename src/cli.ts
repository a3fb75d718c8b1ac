#!/usr/bin/env node
import { runCommandLine } from "./cli/program.ts";
import { optimiseLess } from "./system/tiering.ts";

optimiseLess();
process.exitCode = await runCommandLine(process.argv.slice(2), process.env);
