import { chmodSync, linkSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { CLI } from "../../scripts/paths.ts";
import { writeWhole } from "../../src/system/safe-write.ts";
import { makeProject, testEnv } from "../support/project.ts";
import { SHOP, shop } from "../support/shop.ts";

test.each([false, true])("a write keeps the mode, symlinks and hard links (in place: %s)", (inPlace) => {
  const { root, read } = makeProject({ plain: "a longer text", linked: "old" });
  const write = (name, text) => writeWhole(join(root, name), text, { what: "the file", inPlace });
  chmodSync(join(root, "plain"), 0o775);
  symlinkSync("plain", join(root, "soft"));
  symlinkSync("later", join(root, "dangling"));
  linkSync(join(root, "linked"), join(root, "hard"));
  write("soft", "short");
  write("hard", "much longer");
  write("dangling", "new");
  expect(["plain", "linked", "later"].map(read)).toEqual(["short", "much longer", "new"]);
  expect([statSync(join(root, "plain")).mode & 0o777, lstatSync(join(root, "soft")).isSymbolicLink()]).toEqual([
    0o775,
    true,
  ]);
  expect(readdirSync(root)).toEqual(["dangling", "hard", "later", "linked", "plain", "soft"]);
});

/** Past the limit, the system writes only a part of what it is given, and refuses the rest. */
const withSizeLimit = (kilobytes: number, cwd: string, ...args: string[]) =>
  execa("bash", ["-c", `ulimit -f ${kilobytes}; exec "$@"`, "-", process.execPath, ...args], {
    cwd,
    env: testEnv,
    reject: false,
    all: true,
  });

test.skipIf(process.platform === "win32")("a write that is cut short leaves the file as it was", async () => {
  const files = { grows: "a".repeat(3000), shrinks: "b".repeat(9000), replaced: "c" };
  const { root, read } = makeProject(files);
  const script = `
    import { writeWhole } from ${JSON.stringify(new URL("../../src/system/safe-write.ts", import.meta.url))};
    for (const name of ${JSON.stringify(Object.keys(files))}) {
      try { writeWhole(${JSON.stringify(root)} + "/" + name, "x".repeat(6000), { what: "it", inPlace: name !== "replaced" }); }
      catch (error) { console.log(error.message); }
    }`;
  const { all } = await withSizeLimit(4, ".", "--import=tsx", "--input-type=module", "--eval", script);
  expect(all.match(/EFBIG.*left as it was/g)).toHaveLength(3);
  expect(Object.fromEntries(readdirSync(root).map((name) => [name, read(name)]))).toEqual(files);
});

test.skipIf(process.platform === "win32")(
  "with no room, a command exits with 2 and every stored file is whole",
  async () => {
    const project = shop("ty check src", "", {
      "src/more.py": Array.from({ length: 12 }, (_, n) => `v${n}: int = 1\n`).join(""),
    });
    await project.cli(["run", "--baseline", "accepted.json", "--update-baseline"]);
    const stored = () => [".typemut/results.json", "accepted.json", "src/shop.py"].map(project.read);
    const before = stored();
    for (const args of [
      ["init"],
      ["report", "--baseline", "accepted.json", "--update-baseline"],
      ["exec", "--refresh", "--engine", "command"],
    ]) {
      const { exitCode, all } = await withSizeLimit(args[0] === "exec" ? 0 : 1, project.root, CLI, ...args);
      expect([exitCode, all]).toEqual([2, expect.stringMatching(/Cannot write .*Free some disk space/)]);
      expect(stored()).toEqual(before);
    }
    expect(before[2]).toBe(SHOP);
  },
);

test("an ignore file that an earlier run left empty is mended", async () => {
  const project = shop().write({ ".typemut/.gitignore": "" });
  expect((await project.cli(["run", "--jobs", "2"])).exitCode).toBe(0);
});
