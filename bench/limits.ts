// Plans one large input of each kind, at a usual size and at ten times that, to show how the costs grow.
import { measurePlanning, printTable } from "./planning-run.ts";

const repeat = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index));

const INPUTS: readonly { unit: string; usual: number; source(size: number): string }[] = [
  {
    unit: "members in a `Literal`",
    usual: 100,
    source: (size) => `from typing import Literal\nx: Literal[${repeat(size, (n) => `"value${n}"`).join(", ")}]\n`,
  },
  {
    unit: "members in a union",
    usual: 100,
    source: (size) => `x: (\n    ${repeat(size, (n) => `Event${n}`).join("\n    | ")}\n)\n`,
  },
  {
    unit: "lines in a module",
    usual: 5000,
    source: (size) =>
      repeat(
        size / 5,
        (n) => `def f${n}(x: list[int] | None) -> int:\n    if x is None:\n        return 0\n    return len(x)\n\n`,
      ).join(""),
  },
];

printTable(
  INPUTS.flatMap(({ unit, usual, source }) =>
    [usual, 10 * usual].map((size) =>
      measurePlanning(`${size.toLocaleString("en")} ${unit}`, { "src/large.py": source(size) }),
    ),
  ),
);
