import { mockChannel, type MockChannelOptions, testEngine } from "replywire/testing";

/** `RUNS=20000 SEED=7` makes a long run of the tests in this folder. */
export const runs = (usual: number) => ({
  numRuns: Number(process.env.RUNS ?? usual),
  seed: Number(process.env.SEED ?? 20),
});

/** Sends a text, or streams a list with time for a preview after each item. */
export async function deliver(reply: string | readonly unknown[], options: MockChannelOptions = {}) {
  const chat = mockChannel({ methods: ["edit", "delete"], rateLimit: false, ...options });
  const engine = testEngine({ chat });
  async function* stream() {
    for (const item of reply) {
      yield item;
      await engine.clock.sleep(1100);
    }
  }
  const receipt = await engine.send({ channel: "chat", to: 1 }, typeof reply === "string" ? reply : stream());
  const everShown = chat.attempts.map(({ part }) => part?.body ?? "").join("\n");
  return { receipt, text: chat.texts().join("\n\n"), everShown };
}

/** Cuts a text or some bytes into pieces of these lengths, over and over. */
export function cut<T extends string | Uint8Array>(whole: T, lengths: readonly number[]): T[] {
  const pieces: T[] = [];
  for (let at = 0; at < whole.length;)
    pieces.push(whole.slice(at, (at += lengths[pieces.length % lengths.length]!)) as T);
  return pieces;
}
