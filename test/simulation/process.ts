import { type Channel, type Clock, createEngine, type Engine } from "replywire";
import type { Store, Worker } from "replywire/store";
import { type Platform, SLOWEST_CALL_MS, SLOWEST_STORE_MS, type World } from "./world.js";

const never = () => new Promise<never>(() => {});

/** One life of an engine. Once it is killed, its timers never fire and its calls never leave or return. */
export class Process {
  readonly engine: Engine;
  readonly clock: Clock;
  isDead = false;
  readonly #world: World;
  readonly #workers: Worker[] = [];
  readonly #onDeath = new Set<() => void>();
  readonly #holds: { name: string; to?: string; from: number; until: number }[] = [];
  #asked = { at: 0, times: 0 };
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(world: World) {
    this.#world = world;
    this.clock = {
      now: () => this.#now(),
      after: (ms, callback, kind) => world.clock.after(ms, () => this.isDead || callback(), kind),
    };
    this.engine = createEngine({
      channels: { own: this.#channel(world.platforms[0]!) },
      resolveChannel: async (name) => {
        await this.#answer(100);
        return this.#channel(world.platforms.find((platform) => platform.name === name)!);
      },
      store: world.store && this.#store(world.store),
      clock: this.clock,
      streams: { blockChars: 60 },
      media: { fetch: async () => new Response(null, { status: 404 }) },
    });
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.clock.after(ms, resolve));
  }

  async kill(): Promise<void> {
    this.isDead = true;
    for (const listener of this.#onDeath) listener();
    await Promise.all(this.#workers.map((worker) => worker.stop()));
  }

  /** An engine that keeps asking while no time passes would spin for ever, so it is stopped. */
  #now(): number {
    const now = this.#world.clock.now();
    this.#asked = { at: now, times: this.#asked.at === now ? this.#asked.times + 1 : 1 };
    if (this.#asked.times === 20_000) {
      this.#world.complaints.push(`hung: ${new Error("it spins").stack}`);
      void this.kill();
    }
    return now;
  }

  async #answer(mostMs: number): Promise<void> {
    await this.#world.dawdle(mostMs);
    if (this.isDead) await never();
  }

  #channel({ name, mock }: Platform): Channel {
    const world = this.#world;
    const create: Channel["create"] = (context) => {
      const honest = mock.create({ ...context, clock: world.clock });
      const adapter: any = world.sabotage.adapter?.(honest, world) ?? honest;
      let isClosed = false;
      const mortal =
        (method: string) =>
        async (...args: any[]) => {
          if (this.isDead) await never();
          const { to, signal } = args.find((arg) => arg?.signal);
          const part = args.find((arg) => arg?.blocks);
          const what = `${name}/${to} ${method} ${args[0]?.messageId ?? (part ? "" : args[0])} ${JSON.stringify(part?.media[0]?.name ?? part?.body) ?? ""}`;
          if (isClosed) world.complaints.push(`closed: ${what} was called on a closed adapter`);
          if (this.#isHeld(name, to)) world.complaints.push(`rate: ${what} did not wait out a 429`);
          const [outcome] = await Promise.allSettled([adapter[method](...args)]);
          const { value, reason } = outcome as any;
          world.note(`${what} -> ${reason?.kind ?? value?.messageIds ?? "ok"}`);
          await this.#answer(SLOWEST_CALL_MS);
          if (reason?.retryAfterMs && !signal.aborted) {
            const from = world.clock.now();
            const held = reason.scope === "account" ? undefined : to;
            this.#holds.push({ name, to: held, from, until: from + reason.retryAfterMs });
          }
          if (reason) throw reason;
          return value;
        };
      const methods = Object.keys(adapter).filter((key) => typeof adapter[key] === "function");
      return {
        ...adapter,
        ...Object.fromEntries(methods.map((method) => [method, mortal(method)])),
        close: () => void (isClosed = true),
      };
    };
    return { ...mock, create };
  }

  /** A call that was already being saved when the platform said to wait may still leave. */
  #isHeld(channel: string, recipient: string): boolean {
    const { clock, faults } = this.#world;
    const now = clock.now();
    return this.#holds.some(
      ({ name, to = recipient, from, until }) =>
        name === channel &&
        to === recipient &&
        !faults.store &&
        now > from + 20 * SLOWEST_STORE_MS &&
        now < until,
    );
  }

  #store(store: Store): Store {
    const world = this.#world;
    const mayFail = (what: string): void => {
      if (!world.faults.store || !world.isStormy || !world.dice.chance(0.03)) return;
      world.note(`store fault ${what}`);
      throw new Error("The database went away.");
    };
    const unreliable =
      (owner: any, method: string, isWrite = false) =>
      async (...args: any[]) => {
        const what = `${method} ${args[0]?.id ?? (typeof args[0] === "string" ? args[0] : "")}`;
        if (this.isDead) await never();
        // Writes apply in the order of the calls, as the contract says.
        const arriving = isWrite
          ? (this.#lastWrite = this.#lastWrite.then(() => world.dawdle(SLOWEST_STORE_MS)))
          : world.dawdle(SLOWEST_STORE_MS);
        const [outcome] = await Promise.allSettled([
          arriving.then(() => (mayFail(`before ${what}`), owner[method](...args))),
        ]);
        await this.#answer(SLOWEST_STORE_MS);
        if (outcome.status === "rejected") throw outcome.reason;
        if (isWrite) mayFail(`after ${what}`);
        return outcome.value;
      };
    const { entries, files } = store;
    return {
      ...store,
      entries: {
        add: unreliable(entries, "add", true),
        save: unreliable(entries, "save", true),
        get: unreliable(entries, "get"),
        pending: unreliable(entries, "pending"),
        list: unreliable(entries, "list"),
        countPending: unreliable(entries, "countPending"),
      },
      files: {
        put: unreliable(files, "put"),
        remove: unreliable(files, "remove"),
        async *read(owner, name) {
          mayFail("reading a file");
          yield* files.read(owner, name);
        },
      },
      work: async (channels, drain, clock, onError, takesOthers) => {
        const untilDeath: typeof drain = (conversation, signal) =>
          new Promise((resolve, reject) => {
            const end = () => resolve(undefined);
            if (this.isDead) return end();
            this.#onDeath.add(end);
            drain(conversation, signal)
              .then(resolve, reject)
              .finally(() => this.#onDeath.delete(end));
          });
        const worker = await store.work(channels, untilDeath, clock, onError, takesOthers);
        this.#workers.push(worker);
        if (this.isDead) await worker.stop();
        return worker;
      },
    };
  }
}
