// Builds dist/ and typemut.schema.json. With --check it changes nothing, and fails where they are stale.
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { build } from "esbuild";
import * as z from "zod/mini";
import { ASSETS } from "../src/assets.ts";
import { CHECKERS } from "../src/checkers/index.ts";
import { configSchema } from "../src/config/schema.ts";
import { writeWhole } from "../src/system/safe-write.ts";
import { licenceNotices } from "./licences.ts";
import { REPOSITORY } from "./paths.ts";

const DIST = join(REPOSITORY, "dist");

function filesUnder(path: string): string[] {
  if (!existsSync(path) || /^\.|^__pycache__$/.test(basename(path))) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesUnder(join(path, name))) : [path];
}

async function generate(): Promise<Map<string, Buffer>> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: REPOSITORY,
    entryPoints: ["src/index.ts", "src/cli.ts"],
    outdir: DIST,
    bundle: true,
    // The two entries share one copy of the engine, and the cache client loads only when it is used.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // CommonJS dependencies call `require` for Node's own modules, and one reads `__filename`.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
    define: { __filename: "import.meta.filename" },
    metafile: true,
    write: false,
  });
  const files = new Map(outputFiles.map(({ path, contents }) => [path, Buffer.from(contents)]));
  for (const source of [...Object.values(ASSETS), ...CHECKERS.flatMap(({ assets = [] }) => assets)]) {
    const from = join(REPOSITORY, source);
    for (const file of filesUnder(from))
      files.set(join(DIST, basename(source), relative(from, file)), readFileSync(file));
  }
  const json = (value: unknown) => Buffer.from(`${JSON.stringify(value, undefined, 2)}\n`);
  const shipped = [...Object.keys(metafile.inputs), ...Object.values(ASSETS)];
  files.set(join(DIST, "licenses.txt"), Buffer.from(licenceNotices(shipped)));
  files.set(join(DIST, "package.json"), json({ type: "module" }));
  files.set(join(REPOSITORY, "typemut.schema.json"), json(configFileSchema()));
  return files;
}

/** Fits both typemut.toml and pyproject.toml. */
function configFileSchema(): object {
  const { $schema, ...table } = z.toJSONSchema(configSchema, { target: "draft-7" });
  const holder = { type: "object", properties: { typemut: { $ref: "#/definitions/typemut" } } };
  return {
    $schema,
    title: "typemut-action configuration",
    type: "object",
    properties: { ...holder.properties, tool: holder },
    definitions: { typemut: table },
  };
}

const files = await generate();
const changed = [...files].filter(([path, content]) => !existsSync(path) || !content.equals(readFileSync(path)));
const leftOver = filesUnder(DIST).filter((path) => !files.has(path));

if (process.argv.includes("--check")) {
  const stale = [...changed.map(([path]) => path), ...leftOver].map((path) => relative(REPOSITORY, path));
  if (stale.length > 0) {
    console.error(`Stale: ${stale.join(", ")}. Run "npm run bundle" and commit the result.`);
    process.exitCode = 1;
  }
} else {
  for (const [path, content] of changed) {
    writeWhole(path, content, { what: "the file" });
    chmodSync(path, content.subarray(0, 2).toString() === "#!" ? 0o755 : 0o644);
  }
  for (const path of leftOver) rmSync(path);
}
