// Up to Node 20, V8 spends a third of pyright's time on optimising code that hardly runs.
if (Number.parseInt(process.versions.node, 10) <= 20)
  require("node:v8").setFlagsFromString("--interrupt-budget=600000");
