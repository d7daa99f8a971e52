import type { Adapter, Rate } from "replywire";
import { memoryStore } from "replywire/store";
import { fakeClock, type MockChannelOptions, mockChannel, type MockFailure } from "replywire/testing";
import { Dice } from "./dice.js";

export const RATES: Rate[] = [
  { scope: "conversation", limit: 3, perMs: 1000 },
  { scope: "account", limit: 5, perMs: 1000 },
];
export const SLOWEST_CALL_MS = 120;
export const SLOWEST_STORE_MS = 20;

const KINDS: Record<string, MockChannelOptions> = {
  edits: { methods: ["edit", "delete", "typing"] },
  drafts: { methods: ["edit", "delete", "draft", "status"] },
  appends: { methods: ["edit", "delete", "draft"], capabilities: { appendDrafts: true } },
  idempotent: { methods: ["edit", "delete"], capabilities: { idempotent: true } },
  blocks: { methods: ["edit", "delete"], streaming: "blocks" },
  plain: {},
  off: { methods: ["edit", "delete"], streaming: "off" },
  whole: { methods: ["edit", "delete"], streaming: "whole" },
};

/** A fault that no engine could hide, to show that the judge notices it. */
export type Sabotage = { adapter?(adapter: Adapter, world: World): Adapter; channel?: MockChannelOptions };

/** What outlives a process: the time, the store and the platforms. A seed chooses what goes wrong in it. */
export class World {
  readonly dice: Dice;
  readonly clock = fakeClock({ auto: false });
  readonly store;
  readonly faults;
  readonly platforms;
  /** What happened, for whoever has to explain a failure. */
  readonly diary: string[] = [];
  /** Wrongs that show only while they happen. */
  readonly complaints: string[] = [];
  readonly sabotage: Sabotage;
  /** Faults stop towards the end, so that all that can end does. */
  isStormy = true;
  readonly #startedAt = this.clock.now();

  constructor(seed: number, sabotage: Sabotage = {}) {
    const dice = (this.dice = new Dice(seed));
    this.sabotage = sabotage;
    this.store = dice.chance(0.8) ? memoryStore() : undefined;
    // Each seed has only some kinds of fault, so that one cannot excuse what another has caused.
    this.faults = {
      passing: dice.chance(0.5),
      lostAnswers: dice.chance(0.4),
      refusals: dice.chance(0.2),
      store: dice.chance(0.35) && this.store !== undefined,
      crashes: dice.chance(0.4) && this.store !== undefined,
    };
    this.platforms = ["own", "tenant-a", "tenant-b"].map((name) => this.#platform(name));
  }

  note(what: string): void {
    this.diary.push(`${this.clock.now() - this.#startedAt} ${what}`);
  }

  /** Lets up to this long pass, and often no time at all. */
  async dawdle(mostMs: number): Promise<void> {
    if (this.dice.chance(0.5)) await this.clock.sleep(this.dice.between(0, mostMs));
  }

  #platform(name: string) {
    const { dice, faults } = this;
    const kind = dice.pick(Object.keys(KINDS));
    const now = (isOn: boolean, share: number, failure: MockFailure): MockFailure => ({
      ...failure,
      times: Infinity,
      when: () => isOn && this.isStormy && dice.chance(share),
    });
    const mock = mockChannel({
      ...KINDS[kind],
      capabilities: {
        ...KINDS[kind]!.capabilities,
        maxLength: 120,
        rates: RATES,
        media: { kinds: { document: {} } },
      },
      timeoutMs: 2000,
      latencyMs: () => dice.between(0, SLOWEST_CALL_MS),
      failures: [
        now(faults.passing, 0.06, { kind: "transient" }),
        now(faults.passing, 0.04, { kind: "rate-limited", retryAfterMs: 1500 }),
        now(faults.passing, 0.01, { kind: "rate-limited", retryAfterMs: 4000, scope: "account" }),
        now(faults.lostAnswers, 0.05, { kind: "uncertain" }),
        now(faults.lostAnswers, 0.02, { kind: "hang" }),
        now(faults.refusals, 0.04, { kind: "rejected" }),
      ],
      ...this.sabotage.channel,
    });
    return { name, kind, mock, canEdit: kind !== "plain" };
  }
}

export type Platform = World["platforms"][number];
