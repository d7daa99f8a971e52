import {
  fakeClock,
  mockChannel,
  type MockChannelOptions,
  testEngine,
  type TestEngineOptions,
} from "replywire/testing";

export const to = (id: string | number = "42", more = {}) => ({ channel: "chat", to: id, ...more });
export const codes = (receipt: any): string[] => receipt.notices.map(({ code }: any) => code);

/** An engine with one mock channel, `chat`, on a clock that moves only when it is told to. */
export function stepped(channel: MockChannelOptions = {}, options: TestEngineOptions = {}) {
  const chat = mockChannel(channel);
  const { clock = fakeClock({ auto: false }) } = options;
  const engine = testEngine({ chat }, { ...options, clock });
  /** Lets time pass until the promise settles. */
  const settle = async <T>(promise: Promise<T>, stepMs = 100): Promise<T> => {
    let isDone = false;
    void Promise.allSettled([promise]).then(() => (isDone = true));
    await clock.advance(0);
    while (!isDone) await clock.advance(stepMs);
    return promise;
  };
  /** How long a promise takes by that clock. */
  const time = async (promise: Promise<unknown>, stepMs?: number): Promise<number> => {
    const start = clock.now();
    return settle(
      promise.then(() => clock.now() - start),
      stepMs,
    );
  };
  async function* drip<T>(items: Iterable<T>, everyMs = 50) {
    for (const item of items) {
      yield item;
      await clock.sleep(everyMs);
    }
  }
  const shown = () => chat.attempts.flatMap(({ part }) => part?.body ?? []);
  const files = () =>
    chat.messages().flatMap((message) => message.files.map(({ kind, name }) => `${kind} ${name}`));
  return { chat, clock, engine, settle, time, drip, shown, files };
}
