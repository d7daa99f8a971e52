import type { FakeCall } from "../fake-platform.js";
import type { FakeRate } from "../rate-limiter.js";

const isMessage = ({ method }: FakeCall): boolean => /^(?:send(?!ChatAction|\w+Draft)|edit)/.test(method);

/** The figures of the Bots FAQ, read strictly: edits count too, and none of its "short bursts" is allowed. */
export const RATES: readonly FakeRate[] = [
  { per: "chat", limit: 1, perMs: 1000, counts: isMessage },
  { per: "chat", limit: 20, perMs: 60_000, counts: (call) => isMessage(call) && !(Number(call.to) > 0) },
  { per: "account", limit: 30, perMs: 1000, counts: ({ to }) => to !== undefined },
];
