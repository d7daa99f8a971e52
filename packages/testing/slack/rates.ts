import type { FakeRate } from "../rate-limiter.js";

/** Calls a minute. Each method is counted apart, for the whole workspace. */
const PER_MINUTE = {
  "chat.startStream": 20,
  "chat.stopStream": 20,
  "chat.update": 50,
  "chat.delete": 50,
  "reactions.add": 50,
  "chat.appendStream": 100,
  "files.getUploadURLExternal": 100,
  "files.completeUploadExternal": 100,
  "assistant.threads.setStatus": 600,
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
