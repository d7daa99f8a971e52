import fc from "fast-check";
import { fakeClock } from "replywire/testing";
import { expect, test } from "vitest";
import type { Clock } from "../../runtime/clock.js";
import { withSharedTimers } from "./shared-timer.js";

const alarms = fc.array(fc.record({ ms: fc.nat(50), cancels: fc.option(fc.nat(40)) }), {
  maxLength: 40,
  size: "max",
});

test("one timer rings each alarm at its time, unless it was cancelled", () =>
  fc.assert(
    fc.asyncProperty(alarms, async (all) => {
      const clock = fakeClock({ auto: false });
      const timers = new Set<object>();
      const counting: Clock = {
        now: () => clock.now(),
        after(ms, callback) {
          const stop = clock.after(ms, callback);
          expect(timers.add(stop).size).toBe(1);
          return () => (timers.delete(stop), stop());
        },
      };
      const [shared, start] = [withSharedTimers(counting), clock.now()];
      const [rung, expected] = [new Map<number, number>(), new Map<number, number>()];
      const cancel: (() => void)[] = [];
      for (const [index, { ms, cancels }] of all.entries()) {
        cancel.push(shared.after(ms, () => rung.set(index, clock.now() - start)));
        expected.set(index, ms);
        if (cancels === null) continue;
        cancel[cancels]?.();
        expected.delete(cancels);
      }
      await clock.advance(50);
      expect([rung, timers.size]).toEqual([expected, 0]);
    }),
    { seed: 1, numRuns: 50 },
  ));
