import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { REPOSITORY } from "../../scripts/paths.ts";

const accepts = new Ajv().compile(JSON.parse(readFileSync(join(REPOSITORY, "typemut.schema.json"), "utf8")));

test.each([
  ['[typemut]\nmodule-path = ["a", "b"]\noperators.add-optional = false', true],
  ['[project]\nname = "a"\n[tool.typemut.ignore-types]\nall = ["a.*"]', true],
  ['[typemut]\nmodul-path = "a"', false],
  ['[tool.typemut]\nplugins = ["flask"]', false],
])("the published schema judges %j as the code does", (text, valid) => {
  expect(accepts(parse(text))).toBe(valid);
});
