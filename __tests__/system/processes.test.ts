import { describe, expect, test } from "vitest";
import { runShell } from "../../src/system/processes.ts";
import { makeProject, testEnv } from "../support/project.ts";

const launch = (signal = new AbortController().signal) => ({ cwd: makeProject().root, env: testEnv, signal });

describe.skipIf(process.platform === "win32")("a shell command", () => {
  test("gives both streams and the exit code", async () => {
    const output = await runShell("echo out; echo err >&2; exit 3", launch());
    expect(output).toEqual({ exitCode: 3, stdout: "out\n", stderr: "err\n", cutShort: undefined });
  });

  test("is cut short when its output has no end", async () => {
    expect((await runShell("yes", launch())).cutShort).toBe("output-limit");
  });

  test("is cut short at its timeout", async () => {
    expect((await runShell("sleep 600 & wait", { ...launch(), timeoutMs: 100 })).cutShort).toBe("timeout");
  });

  test("does not wait for what it left in the background", async () => {
    expect(await runShell("sleep 600 & echo done", launch())).toMatchObject({ exitCode: 0, stdout: "done\n" });
  });

  test("rejects with the reason for a stop", async () => {
    const controller = new AbortController();
    const running = runShell("sleep 600", launch(controller.signal));
    controller.abort(new Error("stop"));
    await expect(running).rejects.toThrow("stop");
  });
});
