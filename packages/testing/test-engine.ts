import { type Channel, type Channels, createEngine, type Engine, type EngineOptions } from "replywire";
import { type FakeClock, fakeClock } from "./fake-clock.js";

/** Options of {@link testEngine}: an engine's own, with a clock that must be fake. */
export interface TestEngineOptions extends Omit<EngineOptions, "channels" | "clock"> {
  readonly clock?: FakeClock;
  /**
   * Stops the clock during each call of an adapter, so that a fake sees the call at the time when it left. A fake that
   * enforces rates needs this. An adapter that itself waits on the clock would wait for ever.
   */
  readonly instantCalls?: boolean;
}

const CALLS = ["send", "edit", "delete", "react", "draft", "status", "typing", "open"] as const;

/** An engine for tests. Its clock skips every wait, and every URL answers 404 unless `media.fetch` says otherwise. */
export function testEngine<C extends Channels>(
  given: C,
  { instantCalls, ...options }: TestEngineOptions = {},
): Engine<C> & { readonly clock: FakeClock } {
  const { clock = fakeClock(), media } = options;
  const fetch = media?.fetch ?? (async () => new Response(null, { status: 404 }));
  const channels = Object.fromEntries(
    Object.entries(given).map(([name, channel]) => [
      name,
      instantCalls ? withInstantCalls(channel, clock) : channel,
    ]),
  ) as C;
  return Object.assign(createEngine({ ...options, channels, clock, media: { ...media, fetch } }), { clock });
}

function withInstantCalls(channel: Channel, clock: FakeClock): Channel {
  return {
    ...channel,
    create(context) {
      const adapter = channel.create(context);
      for (const name of CALLS) {
        const call = adapter[name]?.bind(adapter) as ((...args: unknown[]) => Promise<unknown>) | undefined;
        if (call) Object.assign(adapter, { [name]: (...args: unknown[]) => clock.pauseFor(call(...args)) });
      }
      return adapter;
    },
  };
}
