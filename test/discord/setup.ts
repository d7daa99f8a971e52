import type { ChannelOptions } from "replywire";
import type { DiscordOptions } from "replywire/discord";
import { fakeClock, fakeDiscord, testEngine, type TestEngineOptions } from "replywire/testing";
import { onTestFinished } from "vitest";

export const chat = { channel: "discord", to: "42" } as const;

/** An engine whose Discord channel talks to a fake. Both end with the test. */
export async function setup(
  options: ChannelOptions & Partial<DiscordOptions> = {},
  engineOptions: TestEngineOptions = {},
) {
  const clock = engineOptions.clock ?? fakeClock();
  const fake = await fakeDiscord({ clock });
  const engine = testEngine({ discord: fake.channel(options) }, { ...engineOptions, clock });
  onTestFinished(async () => {
    await engine.close();
    await fake.close();
  });
  const writes = () => fake.calls.filter(({ isWrite }) => isWrite);
  return {
    fake,
    engine,
    clock,
    writes,
    methods: () => writes().map(({ method }) => method),
    texts: (to?: string) => fake.messages(to).map(({ text }) => text),
  };
}

/** Discord's own error answer. */
export function apiError(status: number, code: number, more = {}) {
  return { status, body: { code, message: "No", ...more } };
}
