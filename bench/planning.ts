// Plans generated projects: a three-file change among 5,000 files, and then everything at growing sizes.
import { measurePlanning, printTable } from "./planning-run.ts";

const MODULES_PER_PACKAGE = 50;

const pathOf = (index: number) => `src/app/part${Math.floor(index / MODULES_PER_PACKAGE)}/module${index}.py`;
const nameOf = (index: number) => pathOf(index).slice("src/".length, -".py".length).replaceAll("/", ".");

/** About 40 lines and 14 annotations. Each imports two others, so following every import would read them all. */
function moduleText(index: number): string {
  const [parent, neighbour] = [Math.floor(index / 2), Math.max(0, index - 1)];
  const imports = `from ${nameOf(parent)} import Item${parent}\nfrom ${nameOf(neighbour)} import load${neighbour}\n`;
  return `"""Generated."""
from typing import Literal
${index === 0 ? "" : imports}

class Item${index}${index === 0 ? "" : `(Item${parent})`}:
    name: str
    tags: list[str]
    owner: "Item${parent} | None"

    def rename(self, name: str, suffix: str | None = None) -> None:
        if suffix is not None:
            name += suffix
        self.name = name

    def tagged(self, tag: str) -> bool:
        for known in self.tags:
            if known.lower() == tag.lower():
                return True
        return False


def load${index}(path: str, mode: Literal["r", "rb"]) -> Item${index}:
    item = Item${index}()
    with open(path, mode) as file:
        for line in file:
            item.tags.append(str(line).strip())
    return item


def count(items: list[Item${index}]) -> int:
    total = 0
    for item in items:
        total += len(item.tags)
    return total
`;
}

function project(size: number): Record<string, string> {
  const files: Record<string, string> = { "src/app/__init__.py": "" };
  for (let index = 0; index < size; index += 1) {
    files[pathOf(index)] = moduleText(index);
    files[pathOf(index).replace(/module\d+/, "__init__")] = "";
  }
  return files;
}

const firstFiles = (count: number) => Array.from({ length: count }, (_, index) => pathOf(index));

printTable([
  measurePlanning("3 changed files of 5,000", project(5000), [4997, 2500, 1234].map(pathOf)),
  measurePlanning("300 changed files of 5,000", project(5000), firstFiles(300)),
  measurePlanning("3,000 changed files of 5,000", project(5000), firstFiles(3000)),
  measurePlanning("all of 500 files", project(500)),
  measurePlanning("all of 5,000 files", project(5000)),
]);
