import { basename, dirname, resolve } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderFrom } from "./folder-pattern.js";

const BASE = resolve("/srv/{to}");
const folderOf = (to: string, pattern = "./out/{channel}/{to}") =>
  (folderFrom(pattern, BASE) as Function)({ channel: "chat", to });

test.each([
  ["-100123", "-100123"],
  ["ann.lee+x@example.com", "ann.lee+x@example.com"],
  ["..", "%2E%2E"],
  ["spaces/é", "spaces%2F%C3%A9"],
])("the folder of %j is %j", (to, name) => {
  expect(folderOf(to)).toBe(resolve(BASE, "out/chat", name));
});

test("each recipient has a folder of their own, directly in the channel's", () => {
  const id = fc.string({
    unit: fc.constantFrom(".", "/", "\\", "%", "2", "F", "E", "~", "\ud800", "\ufffd"),
    minLength: 1,
    maxLength: 4,
  });
  const areApart = fc.property(fc.uniqueArray(id, { minLength: 50 }), (ids) => {
    const folders = ids.map((to) => folderOf(to));
    expect(new Set(folders.map((folder) => dirname(folder)))).toEqual(new Set([resolve(BASE, "out/chat")]));
    expect(new Set(folders.map((folder) => basename(folder))).size).toBe(ids.length);
  });
  fc.assert(areApart, { seed: 1, numRuns: 30 });
});

test.each(["out/{user}", "out/{channel}{to}", "out/u-{to}", "out/{to}/.."])("%s is refused", (pattern) => {
  expect(() => folderFrom(pattern, BASE)).toThrow("whole names");
});
