import { expect, test } from "vitest";
import { timeLimiter } from "../../src/judging/time-limit.ts";

const CACHE = { is: "local", path: ".mypy_cache" };

/** Runs checks that need so many seconds, after a baseline of one second. Gives each verdict, and every run's limit. */
async function limitsFor(needs: number[], { coldSeconds = 60, timeout = undefined, cache = CACHE } = {}) {
  const withinLimit = timeLimiter({ timeout }, cache);
  const events = [];
  const runColdBaseline = async () => {
    events.push("cold");
    return { reading: { is: "passed" }, ms: 1000 * coldSeconds };
  };
  for (const seconds of needs) {
    const run = async (limitMs) => {
      events.push(limitMs / 1000);
      return { reading: { is: 1000 * seconds > limitMs ? "timeout" : "passed" } };
    };
    events.push((await withinLimit({ baselineMs: 1000, run, runColdBaseline })).reading.is);
  }
  return events.join(" ");
}

test("a check that outlasts a warm baseline's limit is repeated under a cold baseline's, which then holds", async () => {
  expect(await limitsFor([5, 50, 50, 999])).toBe("30 passed 30 cold 300 passed 300 passed 300 timeout");
});

test("a hang is not repeated where the cold baseline is quick", async () => {
  expect(await limitsFor([999, 999], { coldSeconds: 2 })).toBe("30 cold timeout 30 timeout");
});

test("the user's own timeout never grows, nor does that of a checker with no cache", async () => {
  expect(await limitsFor([50], { timeout: 10 })).toBe("10 timeout");
  expect(await limitsFor([50], { cache: { is: "none" } })).toBe("30 timeout");
});
