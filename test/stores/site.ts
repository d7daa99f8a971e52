import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Channel } from "replywire";
import type { Store } from "replywire/store";
import { testEngine, type TestEngineOptions } from "replywire/testing";
import { onTestFinished, vi } from "vitest";

/** Makes an empty place to store in. Each call of the function that it gives opens that place, as a process would. */
export type Site = () => Promise<() => Store>;

export const chat = { channel: "chat", to: "42" };

/** A folder that goes when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "replywire-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Closes a store or an engine when the test ends. */
export function closing<T extends { close(): Promise<void> }>(thing: T): T {
  onTestFinished(() => thing.close());
  return thing;
}

/** An engine whose one channel is called "chat". */
export function engineOn(store: Store, channel: Channel, options: TestEngineOptions = {}) {
  return closing(testEngine({ chat: channel }, { store, ...options }));
}

/** Waits for a check to pass. The limit is only there to end a test that is broken. */
export function eventually<T>(check: () => T | Promise<T>, timeout = 30_000): Promise<T> {
  return vi.waitFor(check, { timeout, interval: 10 });
}
