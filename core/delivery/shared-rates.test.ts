import { memoryStore } from "replywire/store";
import { fakeClock } from "replywire/testing";
import { expect, test } from "vitest";
import { stepped, to } from "../../test/support/stepped.js";

const LIMIT = 10;

/** Two workers whose stores count one rate together. `beforeSave` is awaited before an entry is changed. */
function twoWorkers(beforeSave: (clock: ReturnType<typeof fakeClock>) => unknown = () => {}) {
  const clock = fakeClock({ auto: false });
  let freeAt = 0;
  const takeSlots = async () => {
    if (clock.now() < freeAt) return { granted: 0, waitMs: freeAt - clock.now() };
    freeAt = clock.now() + 1000 / LIMIT;
    return { granted: 1, waitMs: 1000 / LIMIT };
  };
  const workers = [1, 2].map(() => {
    const store = Object.assign(memoryStore(), { takeSlots });
    const save = store.entries.save.bind(store.entries);
    store.entries.save = async (...change) => (await beforeSave(clock), save(...change));
    const rates = [{ scope: "account", limit: LIMIT, perMs: 1000 }] as const;
    return stepped({ capabilities: { rates } }, { clock, store });
  });
  return { clock, workers, calls: () => workers.flatMap(({ chat }) => chat.attempts) };
}

test("urgent calls take a shared rate in the order in which they came", async () => {
  const { clock, workers } = twoWorkers();
  const { engine, chat } = workers[0]!;
  const ids = ["1", "2", "3", "4", "5"];
  for (const id of ids) void engine.send(to(id), "Hi");
  await clock.advance(1000);
  expect(chat.attempts.map((attempt) => attempt.to)).toEqual(ids);
});

test("calls that a stalled store has held up do not all leave when it is back", async () => {
  let backAt = 0;
  const { clock, workers, calls } = twoWorkers(
    (time) => time.now() < backAt && time.sleep(backAt - time.now()),
  );
  backAt = clock.now() + 5000;
  for (const { engine } of workers) for (let id = 0; id < LIMIT; id++) void engine.send(to(id), "Hi");
  await clock.advance(5999);
  expect(calls().length).toBeLessThanOrEqual(LIMIT);
  await clock.advance(5000);
  expect(calls()).toHaveLength(2 * LIMIT);
});

test("a store that is always slow still delivers", async () => {
  const { workers } = twoWorkers((time) => time.sleep(2000));
  const { engine, settle, chat } = workers[0]!;
  expect([(await settle(engine.send(to(), "Hi"))).status, chat.texts()]).toEqual(["sent", ["Hi"]]);
});
