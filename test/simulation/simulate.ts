import { mockChannel, testEngine } from "replywire/testing";
import { Host } from "./host.js";
import { judge } from "./judge.js";
import { type Sabotage, World } from "./world.js";

// The first attachment loads code, in real time, for which a seed's clock would not wait.
const warm = testEngine({ chat: mockChannel({ capabilities: { media: { kinds: { document: {} } } } }) });
await warm.plan({ channel: "chat", to: "1" }, { attachments: [{ name: "a.txt", data: Uint8Array.of(97) }] });
await warm.close();

const ACTS = 24;
const PATIENCE_MS = 240_000;

/** Runs one seed to its end, and gives what went wrong. */
export async function simulate(seed: number, sabotage?: Sabotage) {
  const world = new World(seed, sabotage);
  const { clock, dice, faults, store } = world;
  // The engine's backoff is jittered.
  const { random } = Math;
  Math.random = dice.next;
  try {
    const host = new Host(world);
    for (let act = 0; act < ACTS; act++) {
      host.act();
      if (dice.chance(0.7)) await clock.advance(dice.pick([0, 30, 300, 1000, 3000]));
      if (faults.crashes && dice.chance(0.1)) await host.crash();
    }
    await clock.advance(5000);
    world.isStormy = false;

    const deadline = clock.now() + PATIENCE_MS;
    const waitUntil = async (isDone: () => boolean | Promise<boolean>) => {
      while (!(await isDone()) && clock.now() < deadline) await clock.advance(1000);
    };
    const settle = async <T>(what: string, promise: Promise<T>) => {
      let result: { value: T } | undefined;
      void promise.then((value) => (result = { value }));
      for (let tries = 0; !result && tries < 30; tries++) await clock.advance(1000);
      if (!result) world.complaints.push(`hung: ${what}`);
      return result?.value;
    };
    await waitUntil(async () => host.waiting.size === 0 && !(await store?.entries.countPending()));
    const { engine } = host.process;
    const hung = [...host.waiting].map((what) => `hung: ${what}`);
    await settle("drain", engine.drain());
    const listed =
      (store && (await settle("list", engine.outbox.list({ limit: 10_000, oldestFirst: true })))) ?? [];
    await settle("close", engine.close());

    const findings = [...hung, ...world.complaints, ...judge(world, host.replies, listed)];
    const kinds = world.platforms.map(({ name, kind }) => `${name}: ${kind}`);
    const story = [JSON.stringify({ seed, kinds, hasStore: !!store, ...faults }), ...world.diary].join("\n");
    return { findings, story, replies: host.replies };
  } finally {
    Math.random = random;
  }
}
