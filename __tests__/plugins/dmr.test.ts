import { expect, test } from "vitest";
import { planWith } from "./plan-with.ts";

test("only the returns of endpoints without @validate are skipped", async () => {
  const { mutants } = await planWith(["dmr"], {
    "src/base.py": "from dmr import Controller\nclass Base(Controller[int]): ...\n",
    "src/app.py": `
from dmr import modify, validate
from base import Base
class Users(Base):
    def get(self, page: int | None) -> int: ...
    @modify(status_code=201)
    async def post(self) -> int: ...
    @validate()
    def put(self) -> int: ...
    def helper(self) -> int: ...
class Cache:
    def delete(self) -> int: ...
`,
  });
  expect(mutants).toEqual(["page: int", "put: int | None", "helper: int | None", "delete: int | None"]);
});
