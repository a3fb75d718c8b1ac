#!/usr/bin/env node
import { runCommandLine } from "./cli/program.ts";
import { optimiseOnlyHotCode } from "./system/tiering.ts";

optimiseOnlyHotCode();
process.exitCode = await runCommandLine(process.argv.slice(2), process.env);
