import { createEngine } from "replywire";
import { slack } from "replywire/slack";
import { expect, test, vi } from "vitest";

vi.mock("node:module", () => ({
  createRequire: () => ({
    resolve(name: string) {
      throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
    },
  }),
}));

test("without the SDK, the error gives the install command", () => {
  expect(() => createEngine({ channels: { slack: slack({ token: "xoxb-1" }) } })).toThrow(
    "npm install @slack/web-api",
  );
});
