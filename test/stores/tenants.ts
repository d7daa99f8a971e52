import type { Channel } from "replywire";
import { QueueFullError, type Store } from "replywire/store";
import { fakeClock, mockChannel, testEngine, type TestEngineOptions } from "replywire/testing";
import { describe, expect, test } from "vitest";
import { closing, eventually, type Site } from "./site.js";

const HOUR = 3_600_000;
const BAD_TOKEN = { kind: "rejected", scope: "account", times: Infinity } as const;
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Reply ${index}`);
const at = (channel: string, to: string | number = "42") => ({ channel, to });

/** An engine that names no channel, and looks each up in `tenants` as it then stands. */
function resolving(store: Store, tenants: Record<string, Channel>, options: TestEngineOptions = {}) {
  return closing(testEngine({}, { store, resolveChannel: async (name) => tenants[name], ...options }));
}

/** What an engine promises of resolved channels on every store. */
export function tenantsOn(site: Site): void {
  describe("tenants", () => {
    test("their stored replies go on in engines that have never seen them", async () => {
      const open = await site();
      const tenants = Object.fromEntries(
        Array.from({ length: 40 }, (_, index) => [`t${index}`, mockChannel()]),
      );
      const writer = resolving(open(), tenants, { outbox: { worker: false } });
      await Promise.all(
        numbered(3).flatMap((text) => Object.keys(tenants).map((name) => writer.enqueue(at(name), text))),
      );
      await writer.close();
      await Promise.all([resolving(open(), tenants).drain(), resolving(open(), tenants).drain()]);
      for (const channel of Object.values(tenants)) expect(channel.texts()).toEqual(numbered(3));
    });

    test("one's backlog, bad token or full queue costs another nothing", async () => {
      const tenants = {
        stuck: mockChannel({ timeoutMs: HOUR, failures: [{ kind: "hang", times: 1000 }] }),
        locked: mockChannel({ failures: [BAD_TOKEN] }),
        well: mockChannel(),
      };
      const clock = fakeClock({ auto: false });
      const engine = resolving((await site())(), tenants, { clock, outbox: { maxPending: 1400 } });
      await Promise.all(numbered(1400).map((to) => engine.enqueue(at("stuck", to), "Stuck")));
      await Promise.all(numbered(5).map((to) => engine.enqueue(at("locked", to), "Locked")));
      await eventually(() => expect(tenants.stuck.attempts).toHaveLength(1000));
      await expect(engine.enqueue(at("stuck"), "No room")).rejects.toThrow(QueueFullError);
      for (const text of numbered(3)) await engine.enqueue(at("well"), text);
      await eventually(() => expect(tenants.well.texts()).toEqual(numbered(3)));
      await Promise.all([engine.close(), clock.advance(HOUR)]);
    });

    test("a reload resumes the backlog behind a bad token at once, in order", async () => {
      const [old, fresh] = [mockChannel({ failures: [BAD_TOKEN] }), mockChannel()];
      const tenants = { acme: old };
      const engine = resolving((await site())(), tenants, { clock: fakeClock({ auto: false }) });
      for (const text of numbered(5)) await engine.enqueue(at("acme"), text);
      await eventually(() => expect(engine.health().get("acme")).toMatchObject({ state: "paused" }));
      tenants.acme = fresh;
      await engine.reloadChannel("acme");
      await eventually(() => expect(fresh.texts()).toEqual(numbered(5)));
      expect(old.texts()).toEqual([]);
    });

    test("reloads in mid-flow lose and reorder nothing", async () => {
      const generations = [mockChannel({ latencyMs: 5 })];
      const tenants = { acme: generations[0]! };
      const engine = resolving((await site())(), tenants);
      const work: Promise<unknown>[] = [];
      for (const [index, text] of numbered(60).entries()) {
        work.push(index % 2 ? engine.enqueue(at("acme"), text) : engine.send(at("acme"), text));
        if (index % 20 !== 10) continue;
        await work[index - 4];
        generations.push((tenants.acme = mockChannel({ latencyMs: 5 })));
        work.push(engine.reloadChannel("acme"));
      }
      await Promise.all(work);
      await engine.drain();
      expect(generations.flatMap((channel) => channel.texts())).toEqual(numbered(60));
      expect(tenants.acme.texts()).toContain("Reply 59");
    });

    test("one that is idle is let go, and found again", async () => {
      const channel = mockChannel();
      const engine = resolving((await site())(), { acme: channel }, { clock: fakeClock({ auto: false }) });
      await engine.send(at("acme"), "Before");
      await eventually(async () => {
        await engine.clock.advance(HOUR);
        expect([...engine.health().keys()]).toEqual([]);
      });
      await engine.send(at("acme"), "After");
      expect(channel.texts()).toEqual(["Before", "After"]);
    });

    test("a channel falls to the engine that names it, and to the resolver only while there is none", async () => {
      const open = await site();
      const [resolved, named] = [mockChannel(), mockChannel()];
      const resolver = resolving(open(), { acme: resolved });
      await resolver.send(at("acme"), "Nobody names it");
      const owner = closing(testEngine({ acme: named }, { store: open() }));
      await owner.ready();
      await resolver.send(at("acme", "7"), "Named");
      await owner.close();
      await resolver.send(at("acme"), "Left");
      expect([resolved.texts(), named.texts()]).toEqual([["Nobody names it", "Left"], ["Named"]]);
    });

    test("a resolver that does not know a channel gives it up to the engine that names it", async () => {
      const open = await site();
      const channel = mockChannel();
      const asked: string[] = [];
      const writer = resolving(open(), { acme: channel }, { outbox: { worker: false } });
      for (const text of numbered(3)) await writer.enqueue(at("acme"), text);
      resolving(open(), {}, { resolveChannel: (name) => void asked.push(name) });
      await eventually(() => expect(asked).toContain("acme"));
      await closing(testEngine({ acme: channel }, { store: open() })).drain();
      expect(channel.texts()).toEqual(numbered(3));
    });

    test("a channel changes hands only once its call in flight has ended", async () => {
      const open = await site();
      const [slow, next] = [mockChannel({ latencyMs: 1000 }), mockChannel()];
      const resolver = resolving(open(), { acme: slow, other: next }, { clock: fakeClock({ auto: false }) });
      for (const text of numbered(3)) await resolver.enqueue(at("acme"), text);
      await eventually(() => expect(slow.attempts).toHaveLength(1));
      const owner = closing(testEngine({ acme: next }, { store: open() }));
      await owner.ready();
      await resolver.send(at("other", "7"), "Meanwhile");
      expect(next.texts("42")).toEqual([]);
      await eventually(async () => {
        await resolver.clock.advance(1000);
        expect([...slow.texts(), ...next.texts("42")]).toEqual(numbered(3));
      });
      await owner.drain();
      expect((await owner.outbox.list()).map(({ status }) => status)).toEqual(Array(4).fill("sent"));
    });
  });
}
