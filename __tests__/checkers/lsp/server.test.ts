import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startLanguageServer } from "../../../src/checkers/lsp/server.ts";
import { makeProject, testEnv } from "../../support/project.ts";

/** Pulls from a server that gives this answer to every request. */
async function pullAnswered(answer: object) {
  const { root } = makeProject({
    "server.cjs": `
      const rpc = require(${JSON.stringify(createRequire(import.meta.url).resolve("vscode-jsonrpc/node"))});
      const connection = rpc.createMessageConnection(process.stdin, process.stdout);
      connection.onRequest(() => (${JSON.stringify(answer)}));
      connection.listen();`,
  });
  const launch = { cwd: root, env: testEnv, signal: new AbortController().signal };
  const server = await startLanguageServer(launch, { command: "node server.cjs", workspace: root });
  onTestFinished(() => server.stop("the test is over"));
  return server.pull(join(root, "unknown.py"));
}

test("the answer of pyright 1.1.405 for a file that it does not know reads as not checked", async () => {
  expect(await pullAnswered({ kind: "unchanged" })).toEqual({ resultId: undefined, diagnostics: [] });
});

test("an unchanged result with no items never passes for a clean file", async () => {
  await expect(pullAnswered({ kind: "unchanged", resultId: "3" })).rejects.toThrow("did not answer with diagnostics");
});
