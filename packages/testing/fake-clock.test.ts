import { expect, test } from "vitest";
import { fakeClock } from "./fake-clock.js";

test("waits are skipped in the order in which they end", async () => {
  const clock = fakeClock({ startAt: 0 });
  const woke: number[] = [];

  await Promise.all([3_600_000, 5, 60_000].map((ms) => clock.sleep(ms).then(() => woke.push(clock.now()))));

  expect(woke).toEqual([5, 60_000, 3_600_000]);
});

test("skipping a wait does not set off a timeout, which takes real time", async () => {
  const clock = fakeClock();
  let isLate = false;
  const cancel = clock.after(30_000, () => (isLate = true), "watch");

  await clock.sleep(60_000);
  await new Promise<void>((resolve) => clock.after(1, resolve, "watch"));
  cancel();

  expect(isLate).toBe(false);
});

test("advance fires what is due, and what that starts, and nothing else", async () => {
  const clock = fakeClock({ auto: false, startAt: 0 });
  const fired: [string, number][] = [];
  const note = (name: string) => () => void fired.push([name, clock.now()]);
  void clock.sleep(10).then(() => clock.after(10, note("chained")));
  clock.after(25, note("timeout"), "watch");
  clock.after(15, note("cancelled"))();
  clock.after(31, note("later"));

  await clock.advance(30);

  expect(fired).toEqual([
    ["chained", 20],
    ["timeout", 25],
  ]);
  expect(clock.now()).toBe(30);
});
