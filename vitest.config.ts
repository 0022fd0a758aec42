import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Only a guard against hangs: no test asserts on time.
    testTimeout: 120_000,
    // No test mocks a module or changes a global, so files can share workers and load the source once.
    isolate: false,
  },
});
