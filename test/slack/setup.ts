import type { ChannelOptions } from "replywire";
import type { SlackOptions } from "replywire/slack";
import { fakeClock, fakeSlack, testEngine, type TestEngineOptions } from "replywire/testing";
import { onTestFinished } from "vitest";

export const chat = { channel: "slack", to: "C1" } as const;

/** An engine whose Slack channel talks to a fake. Both end with the test. */
export async function setup(
  options: ChannelOptions & Partial<SlackOptions> = {},
  engineOptions: TestEngineOptions = {},
) {
  const clock = engineOptions.clock ?? fakeClock();
  const fake = await fakeSlack({ clock, shareDelayMs: 20 });
  onTestFinished(() => fake.close());
  /** Each knows nothing of what the others have sent, like another process. */
  const newEngine = () => {
    const engine = testEngine({ slack: fake.channel(options) }, { ...engineOptions, clock });
    onTestFinished(() => engine.close());
    return engine;
  };
  const writes = () => fake.calls.filter(({ isWrite }) => isWrite);
  return {
    fake,
    engine: newEngine(),
    newEngine,
    clock,
    writes,
    methods: () => writes().map(({ method }) => method),
    texts: (to?: string) => fake.messages(to).map(({ text }) => text),
  };
}

/** How Slack says no. */
export function apiError(error: string, more = {}) {
  return { status: 200, body: { ok: false, error, ...more } };
}

/** The cue for a failure of one method. */
export function on(name: string, times = 1) {
  return { when: ({ method }: { method: string }) => method === name, times };
}

export const table = (rows: number, columns = 2) =>
  ["head", "-", ...Array.from({ length: rows }, (_, row) => `r${row}`)]
    .map(
      (name) =>
        `|${Array.from({ length: columns }, (_, at) => (name === "-" ? name : `${name}c${at}`)).join("|")}|`,
    )
    .join("\n");
