// Writes the tables of inputs and outputs in docs/action.md from action.yml. With --check it only compares.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { REPOSITORY } from "./paths.ts";

type Entries = Record<string, { description: string; default?: string }>;

const PAGE = join(REPOSITORY, "docs", "action.md");

function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`).join("\n");
}

function withSection(page: string, name: string, content: string): string {
  const [start, end] = [`<!-- ${name}: generated from action.yml -->`, `<!-- end of ${name} -->`];
  if (!page.includes(start) || !page.includes(end)) throw new Error(`docs/action.md lacks ${start} or ${end}.`);
  return `${page.slice(0, page.indexOf(start))}${start}\n${content}\n${page.slice(page.indexOf(end))}`;
}

const manifest: { inputs: Entries; outputs: Entries } = parse(readFileSync(join(REPOSITORY, "action.yml"), "utf8"));
const code = (text?: string) => (text === undefined ? "" : `\`${text}\``);
const inputs = Object.entries(manifest.inputs).map(([name, input]) => [
  code(name),
  code(input.default),
  input.description,
]);
const outputs = Object.entries(manifest.outputs).map(([name, { description }]) => [code(name), description]);

const current = readFileSync(PAGE, "utf8");
const withInputs = withSection(current, "inputs", table(["Input", "Default", "Meaning"], inputs));
const fresh = withSection(withInputs, "outputs", table(["Output", "Meaning"], outputs));

if (!process.argv.includes("--check")) {
  writeFileSync(PAGE, fresh);
} else if (fresh !== current) {
  console.error('docs/action.md is stale. Run "npx tsx scripts/action-docs.ts" and commit the result.');
  process.exitCode = 1;
}
