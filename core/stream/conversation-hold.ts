import type { Place } from "../pipeline/conversations.js";
import type { Clock } from "../runtime/clock.js";
import { Watchdog } from "../runtime/watchdog.js";
import type { StreamOptions } from "./options.js";

/** What a hold asks of its turn. */
export interface Holder {
  /** Called once the turn is first in its conversation, at its start and after each time that it has yielded. */
  onReached(): Promise<void>;
  /** Called as the turn gives up its place, for the last jobs that are to run in it. */
  beforeYield(): void;
  /** Called after those, before other replies are let go first. */
  onYield(): Promise<void>;
  /** Called when the turn has been silent for as long as would end a stream. */
  onStall(): void;
  onError(error: unknown): void;
}

type Job = () => void | Promise<void>;

/** Runs a turn's jobs one at a time, and holds its conversation meanwhile, until others have waited enough. */
export class ConversationHold {
  readonly #join: () => Place;
  readonly #holder: Holder;
  readonly #options: Required<StreamOptions>;
  readonly #clock: Clock;
  readonly #signal: AbortSignal;
  readonly #idle: Watchdog;
  readonly #stall: Watchdog;
  #work: Promise<void> = Promise.resolve();
  /** The place in which the next job will run. */
  #place: Place | undefined;
  #stopYieldTimer: (() => void) | undefined;
  #interrupt: AbortController | undefined;
  #isEnding = false;

  /** Once `signal` aborts, jobs no longer wait for the conversation. */
  constructor(
    join: () => Place,
    holder: Holder,
    options: Required<StreamOptions>,
    clock: Clock,
    signal: AbortSignal,
  ) {
    this.#join = join;
    this.#holder = holder;
    this.#options = options;
    this.#clock = clock;
    this.#signal = signal;
    this.#idle = new Watchdog(clock, options.yieldAfterIdleMs, () => this.#yield());
    // A tool may run for longer than this, so a silent turn is not ended. It only stops looking busy.
    this.#stall = new Watchdog(clock, options.stallMs, () => holder.onStall());
  }

  /** Whether the turn has its place, and has not yielded it. */
  get isHolding(): boolean {
    return this.#place !== undefined;
  }

  /** Takes a place at once. `first` runs without waiting for it. */
  start(first: Job): void {
    this.#then(first);
    this.#take();
  }

  /** Runs a job once those before it have, in the conversation's order. */
  run(job: Job): void {
    if (!this.#place) this.#take();
    this.#then(job);
  }

  /** As {@link run}, for a job that stops waiting as soon as another is behind it. */
  runInterruptibly(job: (signal: AbortSignal) => Promise<void>): void {
    const interrupt = new AbortController();
    this.run(() => job(interrupt.signal));
    this.#interrupt = interrupt;
  }

  /** Says that the turn is not idle. */
  touch(): void {
    if (!this.#place || this.#isEnding) return;
    this.#stall.touch();
    if (this.#place.ticket.isFollowed) this.#idle.touch();
  }

  /** Puts the next job behind whatever has been sent to the conversation meanwhile. */
  followOthers(): void {
    if (this.#place?.ticket.isFollowed) this.#yield();
  }

  /** Runs the last job, which must leave the place that it is given. */
  end(job: (place: Place) => Promise<void>): void {
    if (!this.#place) this.#take();
    const place = this.#place!;
    this.#isEnding = true;
    this.#stopTimers();
    this.#then(() => job(place));
  }

  #then(job: Job): void {
    this.#interrupt?.abort();
    this.#interrupt = undefined;
    this.#work = this.#work.then(job).catch((error: unknown) => this.#holder.onError(error));
  }

  #take(): void {
    const place = (this.#place = this.#join());
    place.ticket.onFollowed = () => {
      if (this.#isEnding || this.#place !== place) return;
      this.#idle.touch();
      this.#stopYieldTimer ??= this.#clock.after(this.#options.yieldAfterMs, () => this.#yield(), "watch");
    };
    this.#stall.touch();
    this.#then(async () => {
      await place.ticket.reached(this.#signal);
      if (!this.#signal.aborted) await this.#holder.onReached();
    });
  }

  #yield(): void {
    const place = this.#place;
    this.#stopTimers();
    if (!place) return;
    this.#holder.beforeYield();
    this.#place = undefined;
    this.#then(() => this.#holder.onYield());
    this.#then(() => place.leave());
  }

  #stopTimers(): void {
    this.#idle.stop();
    this.#stall.stop();
    this.#stopYieldTimer?.();
    this.#stopYieldTimer = undefined;
  }
}
