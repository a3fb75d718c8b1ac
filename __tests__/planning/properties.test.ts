import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plan } from "../support/plan.ts";
import { testEnv } from "../support/project.ts";

const SEED = 20_240_607;

/** What may stand between two tokens inside brackets. */
const gap = fc.constantFrom("", " ", " ", "\n    ", "  # é, | ]\n  ");
const separated = (items: fc.Arbitrary<string>, separator: string) =>
  fc
    .array(fc.tuple(gap, gap, items), { minLength: 2, maxLength: 3 })
    .map((parts) =>
      parts.map(([before, after, item], index) => (index ? before + separator + after + item : item)).join(""),
    );
const bracketed = (name: string, items: fc.Arbitrary<string>) =>
  fc
    .tuple(gap, items, fc.constantFrom("", ","), gap)
    .map(([a, inner, comma, b]) => `${name}[${a}${inner}${comma}${b}]`);

const { type } = fc.letrec<{ type: string }>((tie) => ({
  type: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("int", "None", "Dög", "list", "'Dög | None'", "'set[int]'", "t.Iterator[int]"),
    separated(tie("type"), "|").map((union) => `(${union})`),
    bracketed("t.Union", separated(tie("type"), ",")),
    bracketed("Literal", separated(fc.constantFrom('"a"', '"🛒,]"', "-1", "None"), ",")),
    fc.constantFrom("list", "t.Optional", "t.Generator", "t.FrozenSet").chain((name) => bracketed(name, tie("type"))),
    bracketed(
      "dict",
      tie("type").map((value) => `str, ${value}`),
    ),
    tie("type").map((inner) => `t.Callable[[${inner}], int]`),
    tie("type").map((inner) => `t.Annotated[${inner}, "list[int] | None"]`),
  ),
}));

const module = fc
  .record({
    type,
    bom: fc.constantFrom("", "\uFEFF"),
    head: fc.constantFrom("", '#!/usr/bin/env python\n"""Doc."""\n', "from __future__ import annotations\n"),
    imports: fc.constantFrom("import typing as t\n", "if True: import typing as t\n", "class t: ...\n"),
    place: fc.constantFrom("ñ: @ = 1", "def f(a='🛒', b: @ = 1): ...", "class C:\n\tx: @", "def f() -> @:\n    pass"),
    end: fc.constantFrom("", "\n", "\n\n\n\nlast = 1"),
    newline: fc.constantFrom("\n", "\r\n"),
  })
  .map(({ type, bom, head, imports, place, end, newline }) => {
    const classes = "from typing import Literal\nclass Animal: ...\nclass Dög(Animal): ...\n";
    return `${bom}${head}${imports}${classes}${place.replace("@", () => type)}${end}`.replaceAll("\n", newline);
  });

/** Parses each pair, and prints those whose trees differ in more than one annotation and added imports, or not at all. */
const COMPARE = `
import ast, json, sys

def split(text):
    tree = ast.parse(text.encode())
    imports = {ast.dump(node) for node in tree.body if isinstance(node, ast.ImportFrom)}
    tree.body = [node for node in tree.body if not isinstance(node, ast.ImportFrom)]
    annotations = []
    for node in ast.walk(tree):
        for field in ("annotation", "returns"):
            if getattr(node, field, None):
                annotations.append(ast.dump(getattr(node, field)))
                setattr(node, field, None)
    return ast.dump(tree), imports, annotations

for before, after in json.loads(sys.stdin.buffer.read()):
    (rest, imports, annotations), (new_rest, new_imports, new_annotations) = split(before), split(after)
    if rest != new_rest or not imports <= new_imports or sum(a != b for a, b in zip(annotations, new_annotations)) != 1:
        print(ascii(after))
`;

const generated = (count: number) =>
  Object.fromEntries(
    fc.sample(module, { seed: SEED, numRuns: count }).map((text, index) => [`src/m${index}.py`, text]),
  );

test("each mutant of a generated annotation parses in CPython, and differs only in that annotation and an import", async () => {
  const files = generated(250);
  const { mutants, sources, skipped } = await plan(files);
  expect(skipped).toEqual([]);
  expect(new Set(mutants.map(({ operator }) => operator)).size).toBe(7);
  const input = JSON.stringify(mutants.map(({ file }, index) => [files[file], sources[index]]));
  expect(execFileSync("python", ["-c", COMPARE], { input, env: testEnv, encoding: "utf8" })).toBe("");
});

test("git applies each patch to the same text as its edits give, and restores the file byte for byte", async () => {
  const files = generated(80);
  const { mutants, sources, project } = await plan(files);
  // Each mutant gets a copy of its file, so that one run of git applies them all.
  const copies = mutants.map((_, index) => `copies/${index}.py`);
  const originals = mutants.map(({ file }) => files[file]);
  project.write(Object.fromEntries(copies.map((copy, index) => [copy, originals[index]])));
  project.write({
    "all.patch": mutants.map(({ patch, file }, index) => patch.replaceAll(file, copies[index])).join(""),
  });
  project.git("apply", "all.patch");
  expect(copies.map(project.read)).toEqual(sources);
  project.git("apply", "--reverse", "all.patch");
  expect(copies.map(project.read)).toEqual(originals);
});
