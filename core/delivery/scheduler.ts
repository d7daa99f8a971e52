import type { Rate } from "../contract/capabilities.js";
import type { Clock } from "../runtime/clock.js";
import { countIn } from "../runtime/tasks.js";
import { deferred, onAbort } from "../runtime/waiting.js";
import { gapOf, type Meter, meterFor, type Stamp } from "./meter.js";
import type { SharedRates } from "./shared-rates.js";

/** A kind of call, as rates count them. */
export type CallKind = NonNullable<Rate["calls"]>[number];

/** `high` is what somebody is waiting for. Previews take what that leaves, and `low` the rest. */
export type Priority = "high" | "preview" | "low";

/** A call that wants to go. */
export interface SlotRequest {
  readonly to: string;
  readonly conversation: string;
  readonly call: CallKind;
  readonly priority: Priority;
}

/** The right to make one call. It counts against each rate from when it is granted until it is used or given back. */
export interface Slot {
  /** Other processes count it from when it was granted, so a call that leaves after this time may crowd theirs. */
  readonly staleAt?: number;
  /** Counts the call as leaving now. */
  use(): void;
  /** Says that the call has ended, or gives the slot back if it was not used. Call it once. */
  release(): void;
}

interface Waiter extends SlotRequest {
  priority: Priority;
  readonly rates: readonly Rate[];
  /** The queue that it stands in. */
  queue: Set<Waiter>;
  grant(slot: Slot): void;
}

/** What the account, or one recipient, has used, and until when the platform said to wait. */
interface Usage {
  readonly meters: Map<Rate, Meter>;
  heldUntil: number;
  readonly quietUntil?: number;
}

interface Recipient extends Usage {
  /** Calls that wait for this recipient's own rates. They stand aside, so that they hold up nobody else. */
  readonly parked: Set<Waiter>;
  wakeAt?: number;
  stopTimer?: () => void;
  /** Until when nothing may go, so that the last message keeps its place. */
  quietUntil?: number;
  /** The last time that was given to a call that chose not to wait. */
  postponedTo: number;
}

/** The slot of a call that no rate counts. */
const FREE: Slot = { use() {}, release() {} };
const USUAL_ORDER = ["high", "preview", "low"] as const;
const LOW_FIRST = ["low", "high", "preview"] as const;
/** Low-priority work gets at least one call in this many. */
const LOW_SHARE = 10;
/** Typing goes only while no more than this share of a rate is in use. */
const TYPING_SHARE = 0.4;
/** How far evenly spread calls may catch up after a late timer. */
const CATCH_UP_MS = 20;
const SHARED_SLOT_MS = 500;
const SWEEP_MS = 10_000;

/** Decides which of one channel's calls goes next, within its rates and the platform's own waits. */
export class Scheduler {
  readonly #rates: readonly Rate[];
  readonly #clock: Clock;
  readonly #shared: SharedRates | undefined;
  readonly #account: Usage = { meters: new Map(), heldUntil: 0 };
  readonly #recipients = new Map<string, Recipient>();
  /** For each priority, a queue for each set of rates, so that a call waits only behind those that it competes with. */
  readonly #queues = { high: new Map(), preview: new Map(), low: new Map() } as Record<
    Priority,
    Map<string, Set<Waiter>>
  >;
  /** The low-priority call that each conversation is waiting to make. */
  readonly #lowWaiters = new Map<string, Waiter>();
  readonly #hurried = new Map<string, number>();
  /** When each account rate next takes a call that is not urgent. */
  readonly #spreadUntil = new Map<Rate, number>();
  #sinceLow = 0;
  #stopTimer: (() => void) | undefined;
  #sweptAt = 0;

  constructor(rates: readonly Rate[], clock: Clock, shared?: SharedRates) {
    this.#rates = rates;
    this.#clock = clock;
    this.#shared = shared;
  }

  /** Lets no call go for a while, to one recipient or with no `to` to any. */
  hold(to: string | undefined, ms: number): void {
    const usage = to === undefined ? this.#account : this.#recipient(to);
    usage.heldUntil = Math.max(usage.heldUntil, this.#clock.now() + ms);
  }

  /** Keeps the next call to a recipient this far behind the last. */
  keepQuiet(to: string, ms: number): void {
    this.#recipient(to).quietUntil = this.#clock.now() + ms;
  }

  /** The time until which the platform has told us to leave this recipient alone. */
  heldUntil(to: string): number {
    return Math.max(this.#account.heldUntil, this.#recipients.get(to)?.heldUntil ?? 0);
  }

  /** The gap between calls to a recipient at which they could go on for ever. */
  gap(to: string, call: CallKind): number {
    return Math.max(0, ...this.#ratesFor(to, call).map(gapOf));
  }

  /** Makes a conversation's low-priority calls urgent, as something urgent is behind them, until this is undone. */
  hurry(conversation: string): () => void {
    if (this.#rates.length === 0) return FREE.release;
    const waiter = this.#lowWaiters.get(conversation);
    if (waiter) {
      waiter.priority = "high";
      this.#enqueue(waiter);
      this.#serve();
    }
    return countIn(this.#hurried, conversation);
  }

  /** For a call that its recipient's rates would keep waiting over `maxWaitMs`: a time of its own to come back at. */
  postpone(request: SlotRequest, maxWaitMs: number): number | undefined {
    const recipient = this.#recipients.get(request.to);
    if (!recipient) return undefined;
    const now = this.#clock.now();
    const rates = this.#ratesFor(request.to, request.call).filter(({ scope }) => scope !== "account");
    const gapMs = Math.max(0, ...rates.map(gapOf));
    const freeAt = freeAtOf(recipient, rates, now);
    const isUrgent = this.#priorityOf(request) === "high";
    const turnAt = (freeAt < Infinity ? freeAt : now) + (isUrgent ? 0 : recipient.parked.size * gapMs);
    if (turnAt - now <= maxWaitMs) return undefined;
    return isUrgent ? turnAt : (recipient.postponedTo = Math.max(turnAt, recipient.postponedTo + gapMs));
  }

  /** Waits until a call may go. Gives nothing if the signal aborts first. */
  take(request: SlotRequest, signal?: AbortSignal): Slot | Promise<Slot | undefined> {
    const rates = this.#ratesFor(request.to, request.call);
    const freeAt = Math.max(this.heldUntil(request.to), this.#recipients.get(request.to)?.quietUntil ?? 0);
    const isFree = rates.length === 0 && freeAt <= this.#clock.now();
    return isFree ? FREE : this.#wait(request, rates, signal);
  }

  /** A slot for a typing indicator, if there is plenty to spare right now. Nothing ever waits to type. */
  async takeSpare(to: string): Promise<Slot | undefined> {
    const now = this.#clock.now();
    const rates = this.#ratesFor(to, "typing");
    const usages = [this.#account, this.#recipients.get(to)];
    const isBusy =
      this.#queues.high.size > 0 || usages.some((usage) => freeAtOf(usage, rates, now, TYPING_SHARE) > now);
    return isBusy ? undefined : this.#share(this.#reserve(to, rates), to, rates, false);
  }

  async #wait(request: SlotRequest, rates: readonly Rate[], signal?: AbortSignal): Promise<Slot | undefined> {
    const { promise, resolve } = deferred<Slot | undefined>();
    const waiter: Waiter = {
      rates,
      queue: new Set(),
      grant: resolve,
      ...request,
      priority: this.#priorityOf(request),
    };
    if (waiter.priority === "low") this.#lowWaiters.set(waiter.conversation, waiter);
    this.#enqueue(waiter);
    const stopListening = onAbort(signal, () => {
      this.#remove(waiter);
      resolve(undefined);
      this.#serve();
    });
    this.#serve();
    const slot = await promise;
    stopListening();
    return slot && this.#share(slot, waiter.to, rates, waiter.priority === "high", signal);
  }

  /** Has a call counted by the other processes too. */
  async #share(
    slot: Slot,
    to: string,
    rates: readonly Rate[],
    isUrgent: boolean,
    signal?: AbortSignal,
  ): Promise<Slot | undefined> {
    // The account's rate is the contended one, so it is taken last, when nothing else can delay the call.
    for (const scope of this.#shared ? ["conversation", "account"] : []) {
      for (const rate of rates.filter((other) => other.scope === scope)) {
        const key = `${this.#rates.indexOf(rate)}:${scope === "account" ? "" : to}`;
        await this.#shared!.take(key, rate, isUrgent, signal);
      }
    }
    if (signal?.aborted) return void slot.release();
    return this.#shared && rates.length > 0 ? { ...slot, staleAt: this.#clock.now() + SHARED_SLOT_MS } : slot;
  }

  #enqueue(waiter: Waiter): void {
    const queues = this.#queues[waiter.priority];
    const key = waiter.rates
      .map((rate) => (rate.scope === "account" ? this.#rates.indexOf(rate) : ""))
      .join("");
    if (!queues.has(key)) queues.set(key, new Set());
    move(waiter, queues.get(key)!);
  }

  #remove(waiter: Waiter): void {
    waiter.queue.delete(waiter);
    if (this.#lowWaiters.get(waiter.conversation) === waiter) this.#lowWaiters.delete(waiter.conversation);
    const recipient = this.#recipients.get(waiter.to);
    if (recipient?.parked.size === 0) recipient.stopTimer?.();
  }

  /** Grants every slot that can be granted now, and sets a timer for the next. */
  #serve(): void {
    this.#stopTimer?.();
    const now = this.#clock.now();
    let next: Waiter | number;
    while (typeof (next = this.#next(now)) === "object") {
      this.#remove(next);
      this.#sinceLow = next.priority === "low" ? 0 : this.#sinceLow + 1;
      if (next.priority !== "high") this.#spread(next.rates, now);
      next.grant(this.#reserve(next.to, next.rates));
    }
    this.#stopTimer =
      next < Infinity ? this.#clock.after(Math.ceil(next - now), () => this.#serve()) : undefined;
  }

  /** The call to go now, or else the time at which one may. */
  #next(now: number): Waiter | number {
    const isLowDue = this.#sinceLow >= LOW_SHARE - 1;
    let soonest = Infinity;
    for (const priority of isLowDue ? LOW_FIRST : USUAL_ORDER) {
      for (const [key, queue] of this.#queues[priority]) {
        const waiter = this.#firstReady(queue, now);
        if (!waiter) {
          this.#queues[priority].delete(key);
          continue;
        }
        const isSpread =
          priority === "preview" || (priority === "low" && !(isLowDue && this.#queues.high.size > 0));
        const spreadUntil = isSpread ? waiter.rates.map((rate) => this.#spreadUntil.get(rate) ?? 0) : [];
        const freeAt = Math.max(freeAtOf(this.#account, waiter.rates, now), ...spreadUntil);
        if (freeAt <= now) return waiter;
        soonest = Math.min(soonest, freeAt);
      }
    }
    return soonest;
  }

  /** Parks the calls at the front of a queue whose recipients must wait, and gives the first that is left. */
  #firstReady(queue: Set<Waiter>, now: number): Waiter | undefined {
    for (const waiter of queue) {
      const recipient = this.#recipients.get(waiter.to);
      if (!recipient || freeAtOf(recipient, waiter.rates, now) <= now) return waiter;
      move(waiter, recipient.parked);
      this.#wakeParked(recipient, freeAtOf(recipient, waiter.rates, now));
    }
    return undefined;
  }

  /** Puts a recipient's parked calls back in their queues at this time, unless that is due sooner. */
  #wakeParked(recipient: Recipient, at: number): void {
    if (at >= (recipient.wakeAt ?? Infinity)) return;
    recipient.stopTimer?.();
    const cancel = this.#clock.after(Math.ceil(at - this.#clock.now()), () => this.#unpark(recipient));
    recipient.wakeAt = at;
    recipient.stopTimer = () => {
      cancel();
      recipient.wakeAt = recipient.stopTimer = undefined;
    };
  }

  #unpark(recipient: Recipient | undefined): void {
    recipient?.stopTimer?.();
    for (const waiter of recipient?.parked ?? []) this.#enqueue(waiter);
    this.#serve();
  }

  /** Calls that can wait go at even gaps. In a burst they would fill the rate, and make an urgent call wait it out. */
  #spread(rates: readonly Rate[], now: number): void {
    for (const rate of rates.filter(({ scope }) => scope === "account")) {
      const from = this.#spreadUntil.get(rate) ?? 0;
      this.#spreadUntil.set(rate, Math.min(now, Math.max(from, now - CATCH_UP_MS)) + gapOf(rate));
    }
  }

  #reserve(to: string, rates: readonly Rate[]): Slot {
    const meters = rates.map((rate) => {
      const usage = rate.scope === "account" ? this.#account : this.#recipient(to);
      if (!usage.meters.has(rate)) usage.meters.set(rate, meterFor(rate));
      return usage.meters.get(rate)!;
    });
    for (const meter of meters) meter.reserved++;
    let stamp: Stamp | undefined;
    const settle = (): void => {
      for (const meter of meters) {
        meter.reserved--;
        if (stamp) meter.count(stamp);
      }
      // Those that waited on the reservation can only now learn for how long.
      this.#unpark(this.#recipients.get(to));
    };
    return {
      use: () => {
        stamp = { at: this.#clock.now() };
        settle();
      },
      release: () => (stamp ? void (stamp.at = this.#clock.now()) : settle()),
    };
  }

  #priorityOf({ priority, conversation }: SlotRequest): Priority {
    return priority === "low" && this.#hurried.has(conversation) ? "high" : priority;
  }

  #ratesFor(to: string, call: CallKind): Rate[] {
    const isMessage = call !== "typing" && call !== "status";
    return this.#rates.filter(
      (rate) =>
        (rate.calls?.some((kind) => kind === call || (kind === "send" && call === "upload")) ??
          (isMessage || rate.scope === "account")) &&
        (!rate.to || to.search(rate.to) >= 0),
    );
  }

  #recipient(to: string): Recipient {
    let recipient = this.#recipients.get(to);
    if (!recipient) {
      this.#forgetIdle();
      this.#recipients.set(
        to,
        (recipient = { meters: new Map(), heldUntil: 0, parked: new Set(), postponedTo: 0 }),
      );
    }
    return recipient;
  }

  /** Without this, memory would grow with every recipient ever written to. */
  #forgetIdle(): void {
    const now = this.#clock.now();
    if (now - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = now;
    for (const [to, { meters, heldUntil, quietUntil = 0, parked, postponedTo }] of this.#recipients) {
      const isIdle = parked.size === 0 && Math.max(heldUntil, quietUntil, postponedTo) <= now;
      if (isIdle && [...meters.values()].every((meter) => meter.isIdle(now))) this.#recipients.delete(to);
    }
  }
}

function freeAtOf(usage: Usage | undefined, rates: readonly Rate[], now: number, share = 1): number {
  let freeAt = Math.max(now, usage?.heldUntil ?? 0, usage?.quietUntil ?? 0);
  for (const rate of rates) freeAt = Math.max(freeAt, usage?.meters.get(rate)?.freeAt(now, share) ?? 0);
  return freeAt;
}

function move(waiter: Waiter, queue: Set<Waiter>): void {
  waiter.queue.delete(waiter);
  waiter.queue = queue.add(waiter);
}
