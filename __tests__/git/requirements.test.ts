import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { requireGit } from "../../src/git/requirements.ts";
import { makeProject } from "../support/project.ts";

/** Stands in for an old git: it gives this version, and this answer to everything else. */
function requireOld(version: string, complaint = "") {
  const script = `#!/bin/sh\ncase "$*" in *--version) echo "git version ${version}";; *) echo "${complaint}" >&2;; esac\n`;
  const { root } = makeProject({ git: script });
  chmodSync(join(root, "git"), 0o755);
  vi.stubEnv("PATH", root);
  onTestFinished(() => void vi.unstubAllEnvs());
  return requireGit({ root, env: {} });
}

test.skipIf(process.platform === "win32")("an old git is accepted, or the job is told what to install", async () => {
  await requireOld("2.30.2");
  await expect(requireOld("2.25.1")).rejects.toThrow("git 2.25 is too old. Install git 2.30");
  await expect(requireOld("2.35.3", "fatal: unsafe repository ('/w' is owned by someone else)")).rejects.toThrow(
    /refuses \/w.*Install git 2\.38/,
  );
});
