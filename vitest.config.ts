import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

import { compiledSource } from "./scripts/test-source.mjs";

/** These take minutes, and one that began last would run on alone. */
const LONGEST = /(programs|causes|search|solutions|languages|check|journey)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  plugins: [compiledSource],
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "scripts/test-source.mjs",
    server: { deps: { external: [/\.cache\/tests\/src\//] } },
    // Node reads these certificates at every start, which can triple its cost, and no test needs them.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // Only guards against hangs: no test asserts on time. A hook that deletes thousands of files is slow on a busy disk.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Each check of a program is parallel itself, and more at once would distort its times.
    maxConcurrency: 2,
    // No test mocks a module or changes a global, so files can share workers and load the source once.
    isolate: false,
    // A worker often waits for a compiler or a time limit, so one more than the cores keeps them busy.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongestFirst },
  },
});
