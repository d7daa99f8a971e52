import type { Drain, Worker } from "../../contract/store.js";
import type { Clock } from "../../runtime/clock.js";
import { LocalWorker, MAX_DRAINS } from "./local-worker.js";
import { withSharedTimers } from "./shared-timer.js";

/** The channels that have work divide this many drains between them, but each may always have a few. */
const SHARED_DRAINS = 20_000;
const MIN_SHARE = 4;

/** A {@link LocalWorker} for each channel that has work, so that no backlog holds up another channel. */
export class LocalWorkers implements Worker {
  readonly #drain: Drain;
  readonly #clock: Clock;
  readonly #onEnd: ((channel: string, conversation: string) => void) | undefined;
  readonly #workers = new Map<string, LocalWorker>();
  #isStopped = false;

  /** `onEnd` is called after each drain. By then {@link has} says whether its conversation is to be drained again. */
  constructor(drain: Drain, clock: Clock, onEnd?: (channel: string, conversation: string) => void) {
    this.#drain = drain;
    this.#clock = withSharedTimers(clock);
    this.#onEnd = onEnd;
  }

  /** The channels of which it holds a conversation. */
  get channels(): string[] {
    return [...this.#workers.keys()];
  }

  /** How many conversations of one channel a store should have it drain at once. */
  get share(): number {
    return Math.max(MIN_SHARE, Math.min(MAX_DRAINS, Math.floor(SHARED_DRAINS / this.#workers.size)));
  }

  /** How much of its {@link share} a channel has left. */
  roomOn(channel: string): number {
    return Math.max(0, this.share - (this.#workers.get(channel)?.load ?? 0));
  }

  /** Whether a conversation is held in memory. */
  has(channel: string, conversation: string): boolean {
    return this.#workers.get(channel)?.has(conversation) ?? false;
  }

  /** Says that a conversation has pending entries, or that one has changed. An `urgent` one waits for no other. */
  wake(channel: string, conversation: string, urgent?: boolean): void {
    if (!this.#isStopped) (this.#workers.get(channel) ?? this.#start(channel)).wake(conversation, urgent);
  }

  /** Stops one channel's drains and forgets its conversations. Until that is done, it ignores their wake-ups. */
  async drop(channel: string): Promise<void> {
    const worker = this.#workers.get(channel);
    await worker?.stop();
    if (this.#workers.get(channel) === worker) this.#workers.delete(channel);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all(this.channels.map((channel) => this.drop(channel)));
  }

  #start(channel: string): LocalWorker {
    const worker = new LocalWorker(this.#drain, this.#clock, (conversation) => {
      if (worker.isIdle) this.#workers.delete(channel);
      this.#onEnd?.(channel, conversation);
    });
    this.#workers.set(channel, worker);
    return worker;
  }
}
