import { expect, test } from "vitest";
import { SHOP_VERDICTS, scriptedShop, shop, verdicts } from "../support/shop.ts";

test("max-duration 0 judges nothing, and exec takes it from there", async () => {
  const project = shop();
  expect((await project.cli(["run", "--max-duration", "0"])).exitCode).toBe(1);
  expect(verdicts(project).filter((verdict) => verdict.endsWith("pending"))).toHaveLength(3);
  await project.cli(["exec"]);
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
});

test("a new caller makes exec judge again", async () => {
  const project = shop("ty check src tests", "", { "tests/test_shop.py": "" });
  await project.cli(["run"]);
  project.write({ "tests/test_shop.py": "from shop import stock\n\nstock() + 1\n" });
  expect((await project.cli(["exec"])).stderr).toContain("so they are pending again");
  expect(verdicts(project).at(-1)).toBe("5 int | None killed");
});

test("exec leaves finished results alone, unless told to refresh", async () => {
  const { project, note } = scriptedShop('echo run >> "$NOTES/runs"');
  await project.cli(["run"]);
  const runs = note("runs").length;
  await project.cli(["exec"]);
  expect(note("runs")).toHaveLength(runs);
  await project.cli(["exec", "--refresh"]);
  expect(note("runs")).toHaveLength(2 * runs);
});
