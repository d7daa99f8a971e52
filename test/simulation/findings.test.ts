import { memoryStore } from "replywire/store";
import type { MockChannelOptions } from "replywire/testing";
import { expect, test, vi } from "vitest";
import { codes, stepped, to } from "../support/stepped.js";

const EDITS: MockChannelOptions = { methods: ["edit", "delete"] };
const outage = new Error("The database went away.");

test("a preview that waits for its rate sets no timer after timer", async () => {
  const rates = [{ scope: "account", limit: 1, perMs: 5000 }] as const;
  const { chat, engine, clock, settle } = stepped({ ...EDITS, capabilities: { rates } });
  await settle(engine.send(to(1), "Uses up the rate"));
  const after = clock.after;
  let timers = 0;
  // Each wait of no time is given some, as a real timer would be, so that a spin cannot hang the test.
  clock.after = (ms, ...rest) => (timers++, after(Math.max(ms, 1), ...rest));
  const turn = engine.turn(to());
  turn.write("One. ");
  turn.block("Two.");
  turn.write("Three. ");
  await clock.advance(20_000);
  await settle(turn.end());
  expect([chat.texts(42), timers < 100]).toEqual([["One.", "Two.", "Three."], true]);
});

test.each([
  ["a line", EDITS],
  ["the platform's own", { methods: ["status"] }],
] as [string, MockChannelOptions][])(
  "a turn aborted with only a status takes it away: %s",
  async (_, channel) => {
    const { chat, engine, clock, settle } = stepped(channel);
    const stop = new AbortController();
    const turn = engine.turn(to(), { signal: stop.signal });
    turn.status("Working");
    await clock.advance(1000);
    expect(chat.attempts).toHaveLength(1);
    stop.abort();
    await settle(turn.end());
    expect([chat.texts(), chat.statusOf(42)]).toEqual([[], undefined]);
  },
);

test("a turn whose key the store could not look up shows nothing", async () => {
  const store = memoryStore();
  const { chat, engine, settle, drip } = stepped(EDITS, { store });
  await settle(engine.send(to(), drip(["Hello"]), { key: "a" }));
  vi.spyOn(store.entries, "add").mockRejectedValueOnce(outage);
  const turn = engine.turn(to(), { key: "a" });
  turn.write("Hello");
  const receipt = await settle(turn.end());
  expect([chat.texts(), receipt.status, codes(receipt)[0]]).toEqual([["Hello"], "failed", "turn-failed"]);
});
