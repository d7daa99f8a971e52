import { setImmediate } from "node:timers";
import type { Adapter, CallContext, DraftGrowth, SendResult } from "../contract/adapter.js";
import type { MediaKind } from "../contract/capabilities.js";
import type { Channel } from "../contract/define-channel.js";
import { messageOf, networkFailure, SendError, UNSENT } from "../contract/send-error.js";
import type { Address } from "../contract/target.js";
import type { AnyPart } from "../plan/part-builder.js";
import type { Step } from "../plan/steps.js";
import type { Clock } from "../runtime/clock.js";
import { every, onAbort, untilAborted } from "../runtime/waiting.js";
import { Credentials, isBadCredentials } from "./credentials.js";
import { Deadline } from "./deadline.js";
import type { Observer } from "./observer.js";
import type { Scheduler, Slot, SlotRequest } from "./scheduler.js";
import { WatchedUploads } from "./watched-uploads.js";

/** A step that makes a call, or something that only a turn shows. */
export type Call = { readonly key: string } & (
  | Exclude<Step, { call: "keep" }>
  | { readonly call: "draft"; readonly part: AnyPart; readonly growth?: DraftGrowth }
  | { readonly call: "status"; readonly part?: undefined; readonly text: string | null }
);

/** Where a call goes, and what it knows of its reply. */
export interface CallScope extends Pick<CallContext, "extras" | "index" | "count"> {
  readonly target: Address;
}

/** How a channel is doing in this process. */
export interface ChannelHealth {
  /** `paused`: its credentials have failed. `failing`: its last few calls got no answer, or a passing fault. */
  readonly state: "ok" | "paused" | "failing";
  readonly error?: string;
}

/** How a call ended. */
export type Outcome = SendResult | SendError;

/** The `code` of a call that failed because one of its attachments could not be read. */
export const UNREADABLE = "unreadable";

const TIMEOUT_MS = 30_000;
const UPLOAD_BYTES_PER_MS = 100;
/** Platforms show an indicator for five seconds or more. */
const TYPING_EVERY_MS = 4000;
/** When a platform says to wait and not for how long. */
const USUAL_WAIT_MS = 1000;
const FAILING_AFTER = 3;
/** The codes of the system's and of undici's network errors. */
const NETWORK_CODE = /^(?:E(?!RR_)[A-Z_]+|UND_ERR_\w+)$/;

/** The one seam around an adapter. A call made here is paced, and ends in time with a result or a failure free of secrets. */
export class AdapterClient {
  readonly credentials: Credentials;
  /** The client of the same channel since it was reloaded. It makes the calls of the work that is still in hand. */
  successor: AdapterClient | undefined;
  readonly #adapter: Adapter<unknown>;
  readonly #channel: Channel;
  readonly #scheduler: Scheduler;
  readonly #clock: Clock;
  readonly #observer: Observer;
  readonly #closing = new AbortController();
  #failures = { count: 0, message: "" };
  #deadline: Deadline | undefined;
  #isOpen: boolean;
  #opening: Promise<SendError | undefined> | undefined;

  constructor(
    adapter: Adapter<unknown>,
    channel: Channel,
    scheduler: Scheduler,
    credentials: Credentials,
    clock: Clock,
    observer: Observer,
  ) {
    this.#adapter = adapter;
    this.#channel = channel;
    this.#scheduler = scheduler;
    this.#clock = clock;
    this.#observer = observer;
    this.#isOpen = !adapter.open;
    this.credentials = credentials;
  }

  get health(): ChannelHealth {
    const { failure } = this.credentials;
    if (failure) return { state: "paused", error: failure.message };
    return this.#failures.count >= FAILING_AFTER
      ? { state: "failing", error: this.#failures.message }
      : { state: "ok" };
  }

  /** Waits until the adapter is open and its rates allow a call. Gives nothing if the signal aborts first. */
  async acquire(request: SlotRequest, signal?: AbortSignal): Promise<Slot | SendError | undefined> {
    if (this.successor) return this.successor.acquire(request, signal);
    const failure = this.#isOpen
      ? undefined
      : await untilAborted(this.#open(), signal).catch(() => undefined);
    return signal?.aborted ? undefined : (failure ?? this.#scheduler.take(request, signal));
  }

  /** Makes one call in a slot from {@link acquire}. It never rejects. */
  async call(step: Call, scope: CallScope, slot: Slot, signal?: AbortSignal): Promise<Outcome> {
    if (this.successor) return this.#handOver(this.successor, step, scope, slot, signal);
    const { target } = scope;
    const { call, key, part } = step;
    const startedAt = this.#clock.now();
    const uploads = part?.media.length ? new WatchedUploads(part) : undefined;
    const timeoutMs = this.#timeoutMs(part?.media.reduce((sum, { size }) => sum + size, 0));
    const invoke = (abort: AbortSignal): Promise<unknown> =>
      this.#invoke(uploads ? ({ ...step, part: uploads.part } as Call) : step, contextOf(scope, key, abort));

    slot.use();
    const attempt = (): Promise<Outcome> => this.#guard(invoke, target.to, timeoutMs, signal);
    const result = await this.#observer.trace(call, target, attempt, describe);
    slot.release();

    const outcome = uploads?.hasFailed && result instanceof SendError ? unreadable() : result;
    const isStale = this.successor && outcome instanceof SendError && isBadCredentials(outcome);
    if (isStale) return new SendError(outcome.message, { kind: "transient" });
    this.#learn(step, target.to, outcome);
    const failure =
      outcome instanceof SendError ? { kind: outcome.kind, message: outcome.message } : undefined;
    this.#observer.attempted({ target, call, key, durationMs: this.#clock.now() - startedAt, failure });
    return outcome;
  }

  /** Shows an indicator from `afterMs` on, until the function returned is called. Its failures do not matter. */
  showActivity(activity: "text" | MediaKind, scope: CallScope, key: string, afterMs: number): () => void {
    const adapter = this.#adapter;
    const { target } = scope;
    if (this.successor) return this.successor.showActivity(activity, scope, key, afterMs);
    if (!adapter.typing) return () => {};
    let isStopped = false;
    const show = async (): Promise<void> => {
      if (this.credentials.failure || (!this.#isOpen && (await this.#open()))) return;
      const slot = await this.#scheduler.takeSpare(target.to);
      if (slot && !isStopped) {
        slot.use();
        await this.#guard(
          (abort) => adapter.typing!(activity, contextOf(scope, key, abort)),
          target.to,
          TYPING_EVERY_MS,
        );
      }
      slot?.release();
    };
    const stopTimer = every(this.#clock, TYPING_EVERY_MS, show, afterMs);
    return () => {
      isStopped = true;
      stopTimer();
    };
  }

  /** Whose credentials the channel has, if it can tell. Throws if they do not work. */
  async check(): Promise<string | undefined> {
    let account: string | undefined;
    const ask = async (abort: AbortSignal): Promise<void> =>
      void (account = await this.#adapter.check?.(abort));
    const outcome =
      (this.#isOpen ? undefined : await this.#open()) ?? (await this.#guard(ask, "", this.#timeoutMs()));
    if (outcome instanceof SendError) throw outcome;
    return account;
  }

  /** Gives up on an `open` that has not ended, and tries no other. */
  stopOpening(): void {
    this.#closing.abort();
  }

  /** The slot may have been granted before the reload, and so before the new adapter was opened. */
  async #handOver(
    successor: AdapterClient,
    step: Call,
    scope: CallScope,
    slot: Slot,
    signal?: AbortSignal,
  ): Promise<Outcome> {
    const failure = successor.#isOpen ? undefined : await successor.#open();
    if (failure) slot.release();
    return failure ?? successor.call(step, scope, slot, signal);
  }

  #learn({ call, part }: Call, to: string, outcome: Outcome): void {
    this.credentials.learn(outcome);
    if (outcome instanceof SendError) {
      const isFault = outcome.kind === "transient" || outcome.kind === "uncertain";
      this.#failures = { count: isFault ? this.#failures.count + 1 : 0, message: outcome.message };
      return;
    }
    this.#failures.count = 0;
    const pauses =
      call === "send" && this.#channel.options.rateLimit !== false && this.#adapter.capabilities.pauseMs;
    const pauseMs = pauses && (part.media.length > 0 ? pauses.afterMedia : pauses.afterText);
    if (pauseMs) this.#scheduler.keepQuiet(to, pauseMs);
  }

  #invoke(step: Call, context: CallContext): Promise<unknown> {
    const adapter = this.#adapter;
    if (!adapter[step.call])
      throw new SendError(`This channel cannot ${step.call}.`, { kind: "unsupported", refused: "message" });
    switch (step.call) {
      case "send":
        return adapter.send(step.part, context);
      case "edit": {
        const { messageId, caption, buttonsOnly, endsDraft } = step;
        const target = {
          messageId,
          caption,
          ...(buttonsOnly && { buttonsOnly }),
          ...(endsDraft && { endsDraft }),
        };
        return adapter.edit!(target, step.part, context);
      }
      case "delete":
        return adapter.delete!(step.messageId, context);
      case "react":
        return adapter.react!(step.messageId, step.emoji, context);
      case "draft":
        return adapter.draft!(step.part, context, step.growth);
      case "status":
        return adapter.status!(step.text, context);
    }
  }

  #timeoutMs(uploadBytes = 0): number {
    return this.#channel.options.timeoutMs ?? TIMEOUT_MS + Math.ceil(uploadBytes / UPLOAD_BYTES_PER_MS);
  }

  /** Resolves on a timeout or an abort whether or not the adapter heeds its signal. */
  #guard(
    invoke: (signal: AbortSignal) => Promise<unknown>,
    to: string,
    timeoutMs: number,
    signal?: AbortSignal,
  ): Promise<Outcome> {
    return new Promise((resolve) => {
      // A call that its caller may abort has a signal of its own.
      const deadline = signal ? new Deadline(this.#clock, timeoutMs) : this.#sharedDeadline(timeoutMs);
      let stopListening: (() => void) | undefined;
      const finish = (outcome: Outcome): void => {
        leave();
        stopListening?.();
        resolve(outcome);
      };
      const fail = (error: unknown): void => {
        // Once we have given up, all that the adapter can add is proof that the request never left.
        if (!deadline.signal.aborted || (error instanceof SendError && error.code === UNSENT))
          finish(this.#failure(error, to));
      };
      const leave = deadline.add((why) =>
        setImmediate(() => finish(new SendError(why, { kind: "uncertain" }))),
      );
      try {
        Promise.resolve(invoke(deadline.signal)).then((result) => finish(this.#result(result)), fail);
        stopListening =
          signal && onAbort(signal, () => deadline.abort("The send was aborted before an answer came."));
      } catch (error) {
        fail(error);
      }
    });
  }

  #sharedDeadline(timeoutMs: number): Deadline {
    const clock = this.#clock;
    return this.#deadline?.suits(timeoutMs, clock.now())
      ? this.#deadline
      : (this.#deadline = new Deadline(clock, timeoutMs));
  }

  /** Calls that come while the adapter is opening share that one try. */
  #open(): Promise<SendError | undefined> {
    return (this.#opening ??= this.#tryToOpen().finally(() => (this.#opening = undefined)));
  }

  async #tryToOpen(): Promise<SendError | undefined> {
    const { signal } = this.#closing;
    const open = async (abort: AbortSignal): Promise<void> => {
      try {
        await this.#adapter.open!(abort);
      } catch (error) {
        if (error instanceof SendError) throw error;
        const { code, cause } = (error ?? {}) as { code?: unknown; cause?: { code?: unknown } };
        const mayPass = NETWORK_CODE.test(String(code ?? cause?.code));
        throw new SendError(
          messageOf(error),
          mayPass ? { kind: "transient" } : { kind: "rejected", scope: "account" },
        );
      }
    };
    const outcome = signal.aborted ? undefined : await this.#guard(open, "", this.#timeoutMs(), signal);
    if (outcome && !(outcome instanceof SendError)) return void (this.#isOpen = true);
    if (!outcome || signal.aborted)
      return new SendError("The engine was closed before the channel had opened.", {
        kind: "rejected",
        scope: "account",
      });
    // Opening posts nothing, so no answer to it leaves any doubt, and no plainer message would help.
    const kind =
      outcome.kind === "uncertain" ? "transient" : outcome.kind === "unsupported" ? "rejected" : outcome.kind;
    const failure = new SendError(outcome.message, {
      kind,
      retryAfterMs: outcome.retryAfterMs,
      scope: "account",
    });
    this.credentials.learn(failure);
    return failure;
  }

  #result(result: unknown): SendResult {
    const { messageIds, notices } = (result ?? {}) as Partial<SendResult>;
    return {
      messageIds: Array.isArray(messageIds) ? messageIds.map(String) : [],
      notices: notices?.map(({ code, message }) => ({ code, message: this.#channel.redact(message) })),
    };
  }

  #failure(error: unknown, to: string): SendError {
    // Nothing is known about any other throw, unless it shows that no connection was ever made.
    const known = error instanceof SendError ? error : networkFailure("the channel", error);
    const isRateLimit = known.kind === "rate-limited";
    const retryAfterMs =
      known.retryAfterMs! >= 0 ? known.retryAfterMs : isRateLimit ? USUAL_WAIT_MS : undefined;
    if (isRateLimit) this.#scheduler.hold(known.scope === "account" ? undefined : to, retryAfterMs!);
    return new SendError(this.#channel.redact(messageOf(error)), { ...known, retryAfterMs });
  }
}

function unreadable(): SendError {
  return new SendError("An attachment could not be read.", { kind: "transient", code: UNREADABLE });
}

function contextOf(
  { target, extras, index = 0, count = 1 }: CallScope,
  key: string,
  signal: AbortSignal,
): CallContext {
  const { to, thread, currentMessageId } = target;
  return { to, thread, currentMessageId, extras, index, count, key, signal };
}

function describe(outcome: Outcome): [Record<string, string>, string?] {
  return outcome instanceof SendError ? [{ "replywire.failure": outcome.kind }, outcome.kind] : [{}];
}
