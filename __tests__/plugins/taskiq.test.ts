import { expect, test } from "vitest";
import { planWith } from "./plan-with.ts";

test("tasks keep their signatures, apart from what no checker reads", async () => {
  const { mutants } = await planWith(
    ["taskiq"],
    `
from typing import Annotated
from taskiq import InMemoryBroker, TaskiqDepends
broker = InMemoryBroker()
def in_metadata() -> int: ...
def in_alias() -> int: ...
def as_default() -> int: ...
def called() -> int: ...
Count = Annotated[int, TaskiqDepends(in_alias)]
@broker.task
def task(
    plain: int | None,
    a: Annotated[int, TaskiqDepends(in_metadata), TaskiqDepends(as_default), TaskiqDepends(called)],
    bare_inside: Annotated[int | None, TaskiqDepends()],
    bare: int | None = TaskiqDepends(use_cache=False),
    given: int | None = TaskiqDepends(as_default),
) -> int:
    return called()
`,
  );
  expect(mutants).toEqual([
    "as_default: int | None",
    "called: int | None",
    "plain: int",
    "given: int",
    "task: int | None",
  ]);
});
