import { fileURLToPath } from "node:url";

/** Files and folders read at run time, by their name in `dist/`, with their place in the repository. */
export const ASSETS = {
  "web-tree-sitter.wasm": "node_modules/web-tree-sitter/web-tree-sitter.wasm",
  "tree-sitter-python.wasm": "node_modules/tree-sitter-python/tree-sitter-python.wasm",
  "mutation-test-elements.js": "node_modules/mutation-testing-elements/dist/mutation-test-elements.js",
  mypy_resident: "src/checkers/mypy/mypy_resident",
} as const;

export function assetPath(name: keyof typeof ASSETS): string {
  const bundled = !import.meta.url.endsWith(".ts");
  return fileURLToPath(new URL(bundled ? name : `../${ASSETS[name]}`, import.meta.url));
}
