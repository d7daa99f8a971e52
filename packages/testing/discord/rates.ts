import type { FakeAnswer } from "../fake-platform.js";
import type { FakeRate } from "../rate-limiter.js";

const route = (name: string, limit: number, perMs: number): FakeRate => ({
  per: "chat",
  limit,
  perMs,
  counts: ({ method }) => method === name,
});

/** Discord publishes only the global limit. Those of the routes are what its headers usually say. */
export const RATES: readonly FakeRate[] = [
  { per: "account", limit: 50, perMs: 1000, counts: () => true, answer: (ms) => tooFast(ms, "global") },
  route("createMessage", 5, 5000),
  route("editMessage", 5, 5000),
  route("deleteMessage", 5, 5000),
  route("createReaction", 1, 250),
];

/** A 429, for one route or for all of a bot's calls. */
export function tooFast(retryAfterMs: number, scope: "user" | "global"): FakeAnswer {
  const seconds = retryAfterMs / 1000;
  const global = scope === "global";
  const bucket = {
    "x-ratelimit-limit": "5",
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset-after": String(seconds),
  };
  return {
    status: 429,
    body: { message: "You are being rate limited.", retry_after: seconds, global },
    headers: {
      "retry-after": String(Math.ceil(seconds)),
      "x-ratelimit-scope": scope,
      ...(global ? { "x-ratelimit-global": "true" } : bucket),
    },
  };
}
