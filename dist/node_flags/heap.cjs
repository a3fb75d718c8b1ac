// Each change turns the server's whole type cache into garbage, and V8 lets a heap grow fourfold before it collects.
require("node:v8").setFlagsFromString("--heap-growing-percent=30");
