import fc from "fast-check";
import { expect, test } from "vitest";
import { loadParser } from "../../src/python/parser.ts";
import { readShownType } from "../../src/python/shown-type.ts";
import { typeTextIn } from "../../src/rules/proof/probes.ts";

const parser = await loadParser();
const SEEDED = { seed: 13, numRuns: 300 };

const outline = ({ name, items }) => (items.length > 0 ? `${name}(${items.map(outline).join(" ")})` : name);
const read = (printed: string) => {
  const type = readShownType(printed, parser);
  return type && outline(type);
};

/** A type as it is printed, and the outline that it must be read as. */
const { type: types } = fc.letrec((tie) => ({
  name: fc
    .constantFrom("int", "None", "Größe", "a.b.C")
    .map((name) => ({ printed: name, shape: name.split(".").at(-1) })),
  literal: fc
    .array(
      fc.string({ unit: fc.constantFrom(..."a[]|,'\"\\#*@ .") }).map((text) => JSON.stringify(text)),
      { minLength: 1, maxLength: 3 },
    )
    .map((values) => ({ printed: `Literal[${values.join(", ")}]`, shape: `Literal(${values.join(" ")})` })),
  generic: fc
    .tuple(fc.constantFrom("list", "dict", "Box"), fc.array(tie("type"), { minLength: 1, maxLength: 2 }))
    .map(([name, items]) => ({
      printed: `${name}[${items.map(({ printed }) => printed).join(", ")}]`,
      shape: `${name}(${items.map(({ shape }) => shape).join(" ")})`,
    })),
  member: fc.oneof({ maxDepth: 3 }, tie("name"), tie("literal"), tie("generic")),
  type: fc.array(tie("member"), { minLength: 1, maxLength: 3 }).map((items) => ({
    printed: items.map(({ printed }) => printed).join(" | "),
    shape: items.length > 1 ? `|(${items.map(({ shape }) => shape).join(" ")})` : items[0].shape,
  })),
}));

const MESSAGES = [
  (type) =>
    `Unsupported operand type for unary - ("tuple[tuple[${type}], def <lambda>(*, typemut_value_1: Any) -> int]")`,
  (type) => `Unary \`-\` is not supported on \`tuple[tuple[${type}], (typemut_value_1: Unknown) -> Literal[0]]\``,
];

test("a type in a message is read as it was printed", () => {
  fc.assert(
    fc.property(types, fc.constantFrom(...MESSAGES), ({ printed, shape }, message) => {
      fc.pre(printed.length < 2000);
      expect(read(typeTextIn(message(printed)))).toBe(shape);
    }),
    SEEDED,
  );
});

test("a message that is cut short anywhere in the type gives none", () => {
  fc.assert(
    fc.property(types, fc.nat(), fc.constantFrom("", "...", "…"), ({ printed }, at, mark) => {
      const cut = `"tuple[tuple[${printed.slice(0, at % (printed.length + 1))}${mark}`;
      expect(read(typeTextIn(cut))).toBeUndefined();
    }),
    SEEDED,
  );
});

test("whatever is read of any text is one line that cannot leave its backticks", () => {
  const noise = fc.string({ unit: fc.constantFrom(..."ab[]()|,'\"`\n#.<>@*& "), maxLength: 12 });
  fc.assert(
    fc.property(noise, (text) => {
      expect(readShownType(`Literal["${text}"]`, parser)?.text ?? "").not.toMatch(/[`\n]/);
      expect(readShownType(text, parser)?.text ?? "").not.toMatch(/[`\n]/);
    }),
    SEEDED,
  );
});

test.each([
  ["Optional[Union[int, List[str]]]", "|(int list(str) None)"],
  ["(str & ~AlwaysFalsy) | float*", "|(str float)"],
  ["<class 'Cart'>", "type(Cart)"],
  ["list[@_] | T@take", "|(list(Unknown) T)"],
  ["tuple[int, ...]", "tuple(int)"],
  ["Callable[..., int]", "Callable(Any int)"],
  ["Literal[1, 2, ... omitted 7 literals]", undefined],
  ["int | str | ...", undefined],
  ["dict[str, list[...]]", undefined],
  ["tuple[int, int, ...]", undefined],
  ["<subclass of A and B>", undefined],
  ["(x: int) -> str", undefined],
  ["int) | (str", undefined],
])("%s is read as %s", (printed, shape) => {
  expect(read(printed)).toBe(shape);
});
