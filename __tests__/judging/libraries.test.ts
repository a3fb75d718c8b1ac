import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SHOP_VERDICTS, shop, verdicts } from "../support/shop.ts";

test("damaged libraries cost only time", async () => {
  const project = shop("mypy src", "incremental = true");
  const [kept, commands] = [".typemut/libraries", ".mypy_cache"].map((path) => join(project.root, path));
  await project.cli(["run"]);

  const paths = readdirSync(kept, { recursive: true }).map((name) => join(kept, name));
  for (const path of paths.filter((one) => statSync(one).isFile())) {
    writeFileSync(path, readFileSync(path).subarray(0, 5000));
  }
  rmSync(commands, { recursive: true });
  const { all } = await project.cli(["run"]);
  expect(all).toMatch(/made again without them[\s\S]*Engine: resident/);
  expect(verdicts(project)).toEqual(SHOP_VERDICTS);
});
