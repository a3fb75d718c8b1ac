import { expect, test } from "vitest";
import { planWith } from "./plan-with.ts";

test("handlers lose their signatures and keep their bodies, whatever the receiver is called", async () => {
  const { mutants } = await planWith(["fastapi"], {
    "src/base.py": "import fastapi\nclass Router(fastapi.APIRouter): ...\nthings = Router()\nweb = fastapi.FastAPI()\n",
    "src/app.py": `
from base import things, web
from other import app
@things.post("/")
def route(q: int | None) -> int:
    local: str = ""
@things.websocket("/")
def socket() -> int: ...
@web.middleware("http")
def timing() -> int: ...
@web.on_event("startup")
def start() -> int: ...
@web.exception_handler(404)
def missing() -> int: ...
def added() -> int: ...
web.add_api_route("/", added)
@app.get("/")
def lookalike() -> int: ...
`,
  });
  expect(mutants).toEqual(["local: str | None", "lookalike: int | None"]);
});

test("a provider's return is skipped unless some code calls it", async () => {
  const { mutants } = await planWith(["fastapi"], {
    "src/providers.py": `
def injected(limit: int | None) -> int: ...
def secured() -> int: ...
def renamed() -> int: ...
def called() -> int: ...
def unused() -> int: ...
`,
    "src/app.py": `
from typing import Annotated
from fastapi import Depends, Security
import providers
from providers import called, injected, renamed as other
Count = Annotated[int, Depends(injected)]
def use(a=Security(providers.secured), b=Depends(dependency=other), c=Depends(called)): ...
`,
    "tests/test_app.py": "from providers import called\ncalled()\n",
  });
  expect(mutants).toEqual(["limit: int", "called: int | None", "unused: int | None"]);
});

test("a library whose plugin is off is named once", async () => {
  const files = { "src/a.py": "import fastapi\nx: int\n", "src/b.py": "from fastapi.routing import APIRouter\n" };
  expect((await planWith([], files)).results.notices).toEqual([expect.stringMatching(/fastapi, whose plugin is off/)]);
  expect((await planWith(["fastapi"], files)).results.notices).toEqual([]);
});
