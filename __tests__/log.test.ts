import { expect, test } from "vitest";
import { inert } from "../src/log.ts";

test.each([
  ["::error::boom", ": :error::boom"],
  ["a\n  ::stop-commands::x", "a\n  : :stop-commands::x"],
  ["a\r::error::boom", "a\\x0d::error::boom"],
  ["see ##[add-mask]x", "see ## [add-mask]x"],
  ["\u001b[2Jcleared", "\\x1b[2Jcleared"],
  ["x[::2]\tnaïve", "x[::2]\tnaïve"],
])("%j reaches a log as %j", (text, logged) => {
  expect(inert(text)).toBe(logged);
});
