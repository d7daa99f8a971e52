import { type Channels, createEngine, type Engine, type EngineOptions } from "replywire";
import { type FakeClock, fakeClock } from "./fake-clock.js";

/** Options of {@link testEngine}: an engine's own, with a clock that must be fake. */
export interface TestEngineOptions extends Omit<EngineOptions, "channels" | "clock"> {
  readonly clock?: FakeClock;
}

/** An engine for tests. Its clock skips every wait, and every URL answers 404 unless `media.fetch` says otherwise. */
export function testEngine<C extends Channels>(
  channels: C,
  options: TestEngineOptions = {},
): Engine<C> & { readonly clock: FakeClock } {
  const { clock = fakeClock(), media } = options;
  const fetch = media?.fetch ?? (async () => new Response(null, { status: 404 }));
  return Object.assign(createEngine({ ...options, channels, clock, media: { ...media, fetch } }), { clock });
}
