import { PLUGIN_NAMES, type PluginName, type Settings } from "../config/settings.ts";
import { entrypointsPlugin } from "../filters/entrypoints.ts";
import type { Plugin } from "../filters/plugin.ts";
import type { Module } from "../python/model.ts";
import { dmr } from "./dmr.ts";
import { fastapi } from "./fastapi.ts";
import { faststream } from "./faststream.ts";
import type { Framework } from "./framework.ts";
import { pydantic } from "./pydantic.ts";
import { sqlalchemy } from "./sqlalchemy.ts";
import { taskiq } from "./taskiq.ts";

const FRAMEWORKS: Record<PluginName, Framework> = { sqlalchemy, fastapi, pydantic, faststream, taskiq, dmr };

/** The user's own table comes first: it skips a signature even where a framework's rule would mutate part of it. */
export function pluginsFor(settings: Settings): Plugin[] {
  const frameworks = settings.plugins.flatMap((name) => FRAMEWORKS[name].rules);
  return [entrypointsPlugin("entrypoints", settings.entrypoints), ...frameworks];
}

/** For findings all plugins are on: each acts only on names that come from its own library. */
export function pluginsForFindings(settings: Settings): Plugin[] {
  return pluginsFor({ ...settings, plugins: PLUGIN_NAMES });
}

/** Advice about libraries that these modules import, and whose plugins are off. */
export function pluginNotices(settings: Settings, modules: readonly Module[]): string[] {
  const imported = new Set(modules.flatMap(({ imports }) => imports.map(({ source }) => source.split(".")[0])));
  const off = PLUGIN_NAMES.filter(
    (name) => !settings.plugins.includes(name) && FRAMEWORKS[name].packages.some((used) => imported.has(used)),
  );
  return off.map(
    (name) =>
      `This code imports ${name}, whose plugin is off. Add it to "plugins" to skip mutants that cannot be killed.`,
  );
}
