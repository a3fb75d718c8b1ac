import { expect, test } from "vitest";
import { makeProject } from "../../support/project.ts";
import { places, residentIn } from "../checker-in.ts";

const SHOP = `def source() -> int:
    return 1

def relay(a: int | None) -> int | None:
    return source() if a else a

def first(a: int) -> int:
    return a + 1

def second(a: int, b: int) -> int:
    return a + b

def idle(a: int) -> None: ...

def known(a: int) -> str:
    return 1

def last() -> int:
    return source()
`;

test.each(["\n", "\r\n"])(
  "mutants that share a question get only the errors that each causes, with %j",
  async (end) => {
    const original = SHOP.replaceAll("\n", end);
    const { screen } = await residentIn(makeProject({ "shop.py": original }), "pyright");
    const cases: [string, string, string[]][] = [
      // Beside either of the next two, this would put an error in its function.
      ["source() -> int", "source() -> int | str", []],
      ["relay(a: int | None)", "relay(a: int)", []],
      ["last() -> int", "last() -> int | None", []],
      ["first(a: int)", "first(a: int | None)", ["shop.py:8"]],
      ["second(a: int,", "second(a: int | None,", ["shop.py:11"]],
      ["b: int)", "b: bool)", []],
      ["idle(a: int)", "idle(a: int | None)", []],
      ["known(a: int)", "known(a: int | None)", []],
    ];
    const texts = cases.map(([before, after]) => original.replace(before, after));
    const found = await screen({ worker: 0, file: "shop.py", texts, timeoutMs: 120_000 });
    expect(found.map((errors) => places({ errors }))).toEqual(cases.map(([, , errors]) => errors));
    const late = await screen({ worker: 0, file: "shop.py", texts, timeoutMs: 120_000, isOver: () => true });
    expect(late.flat()).toEqual([]);
  },
);
