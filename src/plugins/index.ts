import type { Settings } from "../config/settings.ts";
import { entrypointsPlugin } from "../filters/entrypoints.ts";
import type { Plugin } from "../filters/plugin.ts";
import type { Module } from "../python/model.ts";
import type { Project } from "../python/project.ts";

export function pluginsFor(settings: Settings, _project: Project): Plugin[] {
  return [entrypointsPlugin("entrypoints", settings.entrypoints)];
}

/** Advice about libraries that these modules import, and whose plugins are off. */
export function pluginNotices(_settings: Settings, _modules: readonly Module[]): string[] {
  return [];
}
