import { expect, test } from "vitest";
import { planWith } from "./plan-with.ts";

test("what FastStream calls loses its signature, and nothing else does", async () => {
  const { mutants } = await planWith(["faststream"], {
    "src/hooks.py": `
def parse(raw: bytes | None) -> int: ...
def decode() -> int: ...
def wrap() -> int: ...
def provide() -> int: ...
def elsewhere() -> int: ...
`,
    "src/bus.py": `
from faststream import FastStream
from faststream.kafka import KafkaBroker
from hooks import parse, wrap
bus = KafkaBroker(parser=parse, middlewares=[wrap])
service = FastStream(bus)
`,
    "src/app.py": `
from faststream import Depends
from bus import bus, service
from hooks import decode, elsewhere, provide
from other import broker
@bus.subscriber("in", decoder=decode)
def consume(message: int | None, db=Depends(provide)) -> int:
    local: int = 0
announce = bus.publisher("out")
@announce
def produce() -> int: ...
@service.after_startup
def ready() -> int: ...
@broker.subscriber("in", parser=elsewhere)
def lookalike() -> int: ...
`,
  });
  expect(mutants).toEqual(["local: int | None", "lookalike: int | None", "elsewhere: int | None"]);
});
