import type { ChannelOptions } from "replywire";
import {
  fakeClock,
  type FakeOptions,
  type FakePlatform,
  testEngine,
  type TestEngineOptions,
} from "replywire/testing";
import { onTestFinished } from "vitest";
import { missingFrom } from "./visible.js";

/** An engine whose channel `chat` talks to a fake. Both end with the test. */
export async function onFake<Fake extends FakePlatform>(
  start: (options: FakeOptions) => Promise<Fake>,
  options: ChannelOptions & Record<string, unknown> = {},
  engineOptions: TestEngineOptions = {},
) {
  const clock = fakeClock();
  const fake = await start({ clock });
  const engine = testEngine({ chat: fake.channel(options) }, { ...engineOptions, clock });
  onTestFinished(() => engine.close().then(() => fake.close()));
  return {
    fake,
    engine,
    texts: () => fake.messages().map(({ text }) => text),
    writes: (): any[] => fake.calls.filter(({ isWrite }) => isWrite).map(({ params }) => params),
  };
}

/** Sends each reply, and lists those that did not arrive whole, drew a refusal, or in which `inspect` finds a fault. */
export async function faultsIn(
  replies: readonly { id: string; text: string }[],
  { fake, engine, texts }: Awaited<ReturnType<typeof onFake>>,
  to: string,
  inspect = (_text: string): unknown[] => [],
) {
  const found = [];
  for (const { id, text } of replies) {
    fake.reset();
    const { status } = await engine.send({ channel: "chat", to }, text);
    const faults = [
      ["sent", "skipped"].includes(status) ? "" : status,
      missingFrom(texts().join("\n"), text),
      ...fake.refused.map(({ refusal }) => refusal),
      ...inspect(text),
    ].filter(Boolean);
    if (faults.length > 0) found.push({ id, faults });
  }
  return found;
}
