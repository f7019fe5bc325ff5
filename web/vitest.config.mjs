import { defineConfig } from "vitest/config";

/** Vitest by itself lets a run pass with tests that are skipped or still to do. */
const noSkipping = {
  onTestRunEnd(modules) {
    for (const module of modules) {
      for (const test of module.children.allTests("skipped")) {
        if (process.argv.some((word) => /^(-t|--testNamePattern)/.test(word))) continue;
        console.error(`Not run: ${module.relativeModuleId} > ${test.fullName}`);
        process.exitCode = 1;
      }
    }
  },
};

export default defineConfig({
  // tsconfig.json leaves the tests out, so its settings do not reach them.
  esbuild: { jsx: "automatic", jsxImportSource: "preact", target: "es2022" },
  test: {
    include: ["src/**/*.test.ts"],
    globalSetup: "testing/serve.ts",
    setupFiles: "testing/setup.ts",
    reporters: ["default", noSkipping],
    allowOnly: false,
    expect: { requireAssertions: true },
    // A thread cannot change its time zone.
    pool: "forks",
    // Each test loads the page's modules afresh, so one process serves them all.
    isolate: false,
    maxWorkers: 1,
    // These only keep a failure from hanging.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
