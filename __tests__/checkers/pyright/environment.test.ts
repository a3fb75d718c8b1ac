import { expect, test } from "vitest";
import { makeProject } from "../../support/project.ts";
import { config, verdicts } from "../../support/shop.ts";

test("pyright's command keeps the user's own NODE_OPTIONS beside ours", async () => {
  const notes = makeProject({ seen: "" });
  const note = `require("fs").appendFileSync(__dirname + "/seen", process.argv[1] + " " + process.env.NODE_OPTIONS + "\\n")`;
  notes.write({ "note.cjs": note });
  const project = makeProject({ "src/shop.py": "stock: int = 1\n", ...config("pyright src") });
  await project.cli(["run", "--engine", "command"], { NODE_OPTIONS: `--require ${notes.root}/note.cjs` });
  expect(verdicts(project)).toEqual(["1 int | None survived"]);
  expect(notes.read("seen")).toMatch(/pyright.*tiering\.cjs/);
});
