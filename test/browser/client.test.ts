import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scripts } from "../../adapters/web/scripts.js";

test("the element is under 50 kB gzipped", () => {
  expect(gzipSync(scripts["client.js"]).length).toBeLessThan(50_000);
});

test("a server can import it", async () => {
  const module = await import(
    `data:text/javascript;base64,${Buffer.from(scripts["client.js"]).toString("base64")}`
  );
  expect(module.ReplywireChat).toBeTypeOf("function");
});
