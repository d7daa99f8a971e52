import { expect, test } from "vitest";
import { Tabs } from "./tabs.js";

test("past sixteen tabs, the one that was used longest ago loses its stage", () => {
  const tabs = new Tabs({} as any);
  const stages = Array.from({ length: 16 }, (_, id) => tabs.stageOf(String(id)));
  tabs.stageOf("0");
  tabs.stageOf("new");
  expect(tabs.stageOf("0")).toBe(stages[0]);
  expect(tabs.stageOf("2")).toBe(stages[2]);
  expect(tabs.stageOf("1")).not.toBe(stages[1]);
});
