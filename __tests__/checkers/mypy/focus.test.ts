import { expect, onTestFinished, test, vi } from "vitest";
import { PADDING } from "../../../bench/agreement/generate.ts";
import { parseCommand } from "../../../src/checkers/invocation.ts";
import { startMypyResident } from "../../../src/checkers/mypy/resident.ts";
import { makeProject, testEnv } from "../../support/project.ts";
import { config, judges, verdicts, warmed } from "../../support/shop.ts";
import { places } from "../checker-in.ts";

const CART = `class Cart:
    def __init__(self) -> None:
        self.coupon = "none" if len("") else None

    def total(self) -> int:
        return "known error"
`;
const SHOP = `from cart import Cart


def coupon(cart: Cart) -> str | None:
    return cart.coupon


def stock() -> int:
    return 2
${PADDING}`;
const FILES = {
  "src/cart.py": CART,
  "src/shop.py": SHOP,
  "src/till.py": "def ring() -> None:\n    import shop\n\n    print(shop.stock() + 1)\n",
};
const NO_NONE = new Map([["src/shop.py", SHOP.replace("str | None", "str")]]);
const MORE_NONE = new Map([["src/shop.py", SHOP.replace("-> int", "-> int | None")]]);

async function start(files = {}) {
  const { root } = makeProject({ ...FILES, ...files });
  const launch = { root, env: testEnv, focus: ["src/shop.py"], signal: new AbortController().signal };
  const resident = await startMypyResident(parseCommand("mypy src").calls[0], launch);
  onTestFinished(() => resident.close());
  const check = (texts, errors = "first", timeoutMs = 60_000) =>
    resident.check({ worker: 0, texts, errors, timeoutMs });
  return { resident, check };
}

test("a module that imports no mutated file gives its types, and edits there are left to the command", async () => {
  const { resident, check } = await start();
  expect([[...resident.skimmed], resident.baseline]).toEqual([["src/cart.py"], []]);
  expect(places(await check(NO_NONE))).toEqual(["src/shop.py:5"]);
  expect(places(await check(MORE_NONE))).toEqual(["src/till.py:4"]);
  expect((await check(new Map([["src/cart.py", `${CART}\n`]]))).is).toBe("inconclusive");
});

test("no module is skimmed whose types need more, or whose errors the cache would keep", async () => {
  const { resident } = await start({
    "mypy.ini": "[mypy]\nmypy_path = typeshed\n[mypy-partial]\nlocal_partial_types = False\n",
    "src/partial.py": "import vendored\n",
    "typeshed/vendored.py": "",
    "src/default.py": "class A:\n    def f(self, n: int = (LIMIT := 3)) -> None: ...\n",
    "src/option.py": "class A(size=(SIZE := 3)): ...\n",
    "src/body.py": "def f(n: int = 3) -> None:\n    print(m := n, m)\n",
  });
  expect([...resident.skimmed].sort()).toEqual(["src/body.py", "src/cart.py"]);
});

test("mutants are judged ahead only while the run waits, and serve only questions for a first error", async () => {
  const { resident, check } = await start();
  await resident.expect({
    likely: [NO_NONE, MORE_NONE],
    isWaiting: vi.fn().mockReturnValueOnce(true),
    timeoutMs: 60_000,
  });
  await resident.close();
  const answers = [await check(NO_NONE), await check(NO_NONE, "all"), await check(MORE_NONE)];
  expect(answers.map(({ is }) => is)).toEqual(["failed", "inconclusive", "inconclusive"]);
});

test("a known error in a skimmed module does not cost a run its resident mypy", async () => {
  const project = warmed(makeProject({ ...FILES, ...config("mypy src", "allow-baseline-errors = true") }).commit());
  const { all } = await project.cli(["run", "src/shop.py", "--fail-under", "0"]);
  expect(verdicts(project), all).toEqual(expect.arrayContaining(["4 str killed", "8 int | None killed"]));
  expect(judges(project)).toContain("resident");
});
