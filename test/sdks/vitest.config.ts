import { defineConfig } from "vitest/config";

export default defineConfig({
  root: import.meta.dirname,
  resolve: { tsconfigPaths: true },
  test: {
    testTimeout: 60_000,
    setupFiles: ["fixtures/loopback-only.ts"],
    env: { LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false", MASTRA_TELEMETRY_DISABLED: "1" },
  },
});
