import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["__tests__/**/*.test.ts"],
    // Real checkers on a busy two-core machine are slow. The limit only catches a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Tests spend a fifth of their time waiting for processes and disks.
    maxWorkers: availableParallelism() + 1,
  },
});
