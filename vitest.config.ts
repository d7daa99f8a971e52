import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: { exclude: ["**/node_modules", "dist"], testTimeout: 60_000, hookTimeout: 60_000 },
});
