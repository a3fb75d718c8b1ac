import { pyrightFamily } from "./family.ts";

export const pyright = pyrightFamily({
  name: "pyright",
  pythonServer: "-m pyright.langserver",
  failsOnWarnings: () => false,
});
