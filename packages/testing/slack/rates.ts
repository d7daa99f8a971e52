import type { FakeRate } from "../rate-limiter.js";

/** Calls a minute in tiers 2, 3 and 4. Each method is counted apart, for the whole workspace. */
const PER_MINUTE = {
  "chat.startStream": 20,
  "chat.stopStream": 20,
  "agents.sessions.setStatus": 50,
  "chat.update": 50,
  "chat.delete": 50,
  "reactions.add": 50,
  "chat.appendStream": 100,
  "files.getUploadURLExternal": 100,
  "files.completeUploadExternal": 100,
};

export const RATES: readonly FakeRate[] = [
  { per: "chat", limit: 1, perMs: 1000, counts: ({ method }) => method === "chat.postMessage" },
  ...Object.entries(PER_MINUTE).map(([name, limit]): FakeRate => ({
    per: "account",
    limit,
    perMs: 60_000,
    counts: ({ method }) => method === name,
  })),
];
