import { expect, test } from "vitest";
import { makeProject } from "../support/project.ts";

const LEGACY = "def find(key: int) -> str | None:\n    return None if key else 'a'\n";
const MODERN = "def name() -> str | None:\n    return 'a'\n";
const section = (stdout, title) => stdout.split("\n\n").find((part) => part.includes(title)) ?? "";

test("dropping None is no finding where mypy lets None pass for any type", async () => {
  const project = makeProject({
    "typemut.toml": '[typemut]\ntest-command = "mypy src"\n',
    "mypy.ini": "[mypy]\n[mypy-legacy]\nstrict_optional = false\n",
    "src/legacy.py": LEGACY,
    "src/modern.py": MODERN,
  });
  const { stdout } = await project.cli(["run"]);
  expect(section(stdout, "Findings (1)")).toContain("src/modern.py:1");
  expect(section(stdout, "Not proven (1)")).toMatch(/src\/legacy.py:1.*lets None pass/);
  expect(project.read("src/legacy.py")).toBe(LEGACY);
});

const UNIONS = `from typing import Any


def from_data(data: Any) -> int | str | None:
    return data


def counted() -> int | str:
    return 1


def whole() -> int | float:
    return 1
`;

test("a union that only Any reaches is no finding", async () => {
  const project = makeProject({ "typemut.toml": '[typemut]\ntest-command = "mypy src"\n', "src/shop.py": UNIONS });
  const { stdout } = await project.cli(["run"]);
  expect(section(stdout, "Findings (2)").match(/shop.py:\d+/g)).toEqual(["shop.py:8", "shop.py:12"]);
  expect(section(stdout, "Not proven (1)")).toMatch(/shop.py:4.*may be Any/);
});
