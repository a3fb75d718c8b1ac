import { expect, onTestFinished, test, vi } from "vitest";
import { LazyModuleIndex } from "../../src/python/module-index.ts";
import { plan } from "../support/plan.ts";

async function lookupsInChain(length: number, imported: string) {
  const files = { [`src/m${length}.py`]: "class Base: ...\nclass Leaf(Base): ...\n" };
  for (let at = 0; at < length; at += 1) {
    files[`src/m${at}.py`] = `from m${at + 1} import ${imported}\ndef f${at}(x: Leaf, y: int) -> None: ...\n`;
  }
  const lookups = vi.spyOn(LazyModuleIndex.prototype, "moduleNamed").mockClear();
  onTestFinished(() => lookups.mockRestore());
  const { mutated } = await plan(files);
  expect(mutated).toEqual(Array(length).fill("Base"));
  return lookups.mock.calls.length;
}

test.each(["Leaf", "*"])(
  "a chain of modules that each import %s from the next is planned in linear work",
  async (name) => {
    const short = await lookupsInChain(150, name);
    expect(await lookupsInChain(600, name)).toBeLessThan(short * 4.2);
  },
);
