import { basename } from "node:path";
import { fileURLToPath } from "node:url";

/** Files of other packages that are read at run time, by their name in `dist/`, with their place in the repository. */
export const ASSETS = {
  "web-tree-sitter.wasm": "node_modules/web-tree-sitter/web-tree-sitter.wasm",
  "tree-sitter-python.wasm": "node_modules/tree-sitter-python/tree-sitter-python.wasm",
  "mutation-test-elements.js": "node_modules/mutation-testing-elements/dist/mutation-test-elements.js",
} as const;

export function assetPath(name: keyof typeof ASSETS): string {
  return shippedPath(ASSETS[name]);
}

/** Where a file or folder that the bundle ships is now. `source` is its place in the repository. */
export function shippedPath(source: string): string {
  const bundled = !import.meta.url.endsWith(".ts");
  return fileURLToPath(new URL(bundled ? basename(source) : `../${source}`, import.meta.url));
}
