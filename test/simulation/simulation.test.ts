import { SendError } from "replywire";
import { expect, test } from "vitest";
import { simulate } from "./simulate.js";
import type { Sabotage } from "./world.js";

// `RUNS=5000` makes a long run, and `SEED=123 RUNS=1` repeats one seed.
const FIRST = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 16);
/** It has no faults of its own. */
const CALM_SEED = 36;

test(
  "nothing is lost, doubled, reordered or misreported, no rate is exceeded, and everything ends",
  async () => {
    const failed: string[] = [];
    let sent = 0;
    for (let seed = FIRST; seed < FIRST + RUNS; seed++) {
      const { findings, story, replies } = await simulate(seed);
      failed.push(...findings.map((finding) => `seed ${seed}: ${finding}`));
      if (RUNS === 1 || findings.length > 0) console.log(story, findings);
      sent += replies.filter(({ receipt }) => receipt?.status === "sent").length;
    }
    expect(failed).toEqual([]);
    // An engine that gave everything up would break few of the other rules.
    expect(sent / RUNS).toBeGreaterThan(RUNS > 1 ? 8 : 0);
  },
  Math.max(60_000, RUNS * 1000),
);

/** Now and then, a platform's `send` does something else. */
const sometimes = (
  instead: (send: () => Promise<any>, later: (ms: number) => Promise<void>) => Promise<any>,
): Sabotage => ({
  adapter: (honest, { dice, clock }) => ({
    ...honest,
    send(part, context) {
      const send = () => honest.send(part, { ...context, key: String(dice.next()) });
      return dice.chance(0.3) ? instead(send, clock.sleep) : honest.send(part, context);
    },
  }),
});

test.each<[string, Sabotage]>([
  ["lost", sometimes(async () => ({ messageIds: [] }))],
  ["doubled", sometimes((send) => send().then(send))],
  [
    "reordered",
    sometimes(
      async (send, later) => (
        void later(5000)
          .then(send)
          .catch(() => {}),
        { messageIds: [] }
      ),
    ),
  ],
  [
    "misreported",
    sometimes((send) => send().then(() => Promise.reject(new SendError("No.", { kind: "rejected" })))),
  ],
  ["rate", { channel: { rateLimit: false } }],
  ["hung", { ...sometimes(() => new Promise(() => {})), channel: { timeoutMs: 3_600_000 } }],
])("the judge notices sabotage: %s", async (kind, sabotage) => {
  const { findings } = await simulate(CALM_SEED, sabotage);
  expect(findings.map((finding) => finding.split(":")[0])).toContain(kind);
});
