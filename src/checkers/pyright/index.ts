import type { CheckerKind } from "../kind.ts";
import { pyrightFamily } from "./family.ts";
import { pyrightIgnores } from "./ignores.ts";

export const pyright: CheckerKind = {
  ...pyrightFamily({
    name: "pyright",
    pythonServer: "-m pyright.langserver",
    failsOnWarnings: () => false,
  }),
  ignores: pyrightIgnores(() => false),
};
