import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

/** `pnpm test` runs the quick project, less the tests that are tagged `postgres`. `pnpm test:all` runs everything. */
const projects: TestProjectInlineConfiguration["test"][] = [
  // Loading the source again for each file would take as long as the tests do.
  { name: "quick", isolate: false, exclude: ["test/{browser,crash,install,runtimes}/**"] },
  { name: "browser", include: ["test/browser/*.test.ts"] },
  { name: "crash", include: ["test/crash/*.test.ts"] },
  { name: "installed", include: ["test/{install,runtimes}/*.test.ts"], globalSetup: "test/install/pack.ts" },
];

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    projects: projects.map((test) => ({ extends: true, test })),
    tags: [{ name: "postgres", description: "Starts a PostgreSQL server." }],
    exclude: ["**/node_modules", "dist", "test/sdks"],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
