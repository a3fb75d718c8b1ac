import { expect, test } from "vitest";
import { openProject } from "../../src/project/project.ts";
import { frameworkTest } from "../../src/rules/frameworks.ts";
import { plan, settingsOf } from "../support/plan.ts";

const APP = `from fastapi import FastAPI
from sqlalchemy.orm import Mapped
app = FastAPI()
@app.get("/")
def route() -> int | None: return 1
def plain() -> int | None: return 1
class Row:
    tags: Mapped[list[int | None]]
`;

test("what a plugin that is off would have skipped is a mutant, and is held back from findings", async () => {
  const { project, mutants } = await plan({ "src/app.py": APP });
  const settings = settingsOf(project.root);
  const heldBack = frameworkTest(await openProject(settings), settings);
  const held = mutants.filter(heldBack).map(({ line, operator }) => `${line} ${operator}`);
  expect(held).toEqual(["5 RemoveOptional", "8 WidenContainerType"]);
  expect(mutants.filter(({ operator }) => operator === "RemoveOptional").map(({ line }) => line)).toEqual([5, 6, 8]);
});
