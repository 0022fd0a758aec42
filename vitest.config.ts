import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Only a guard against hangs: no test asserts on time.
    testTimeout: 120_000,
    // Each check of a program is parallel itself, and more at once would distort its times.
    maxConcurrency: 2,
    // No test mocks a module or changes a global, so files can share workers and load the source once.
    isolate: false,
  },
});
