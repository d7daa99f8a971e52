import type { Drain, Worker } from "../../contract/store.js";
import type { Clock } from "../../runtime/clock.js";
import { LocalWorker } from "./local-worker.js";

/** A {@link LocalWorker} for each channel that has work, so that no backlog holds up another channel. */
export class LocalWorkers implements Worker {
  readonly #drain: Drain;
  readonly #clock: Clock;
  readonly #onRoom: ((channel: string) => void) | undefined;
  readonly #workers = new Map<string, LocalWorker>();
  #isStopped = false;

  /** `onRoom` is called when one of a channel's drains ends and no conversation is waiting to take its place. */
  constructor(drain: Drain, clock: Clock, onRoom?: (channel: string) => void) {
    this.#drain = drain;
    this.#clock = clock;
    this.#onRoom = onRoom;
  }

  /** A channel's worker, while it holds any conversation. */
  of(channel: string): LocalWorker | undefined {
    return this.#workers.get(channel);
  }

  isDraining(channel: string, conversation: string): boolean {
    return this.of(channel)?.isDraining(conversation) ?? false;
  }

  wake(channel: string, conversation: string, urgent?: boolean): void {
    if (!this.#isStopped) (this.of(channel) ?? this.#start(channel)).wake(conversation, urgent);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#workers.values()].map((worker) => worker.stop()));
  }

  #start(channel: string): LocalWorker {
    const onRoom = (): void => {
      this.#onRoom?.(channel);
      // By then the drain that ended has said whether it is to be called again.
      queueMicrotask(() => worker.isIdle && this.of(channel) === worker && this.#workers.delete(channel));
    };
    const worker = new LocalWorker(this.#drain, this.#clock, onRoom);
    this.#workers.set(channel, worker);
    return worker;
  }
}
