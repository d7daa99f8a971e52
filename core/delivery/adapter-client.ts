import type { AnyPart } from "../plan/part-builder.js";
import type { Adapter, CallContext, SendResult } from "../contract/adapter.js";
import type { MediaKind } from "../contract/capabilities.js";
import type { Channel } from "../contract/define-channel.js";
import { messageOf, networkFailure, SendError } from "../contract/send-error.js";
import type { Clock } from "../runtime/clock.js";
import type { Step } from "./delivery.js";
import type { Observer } from "./observer.js";
import type { Pacer } from "./pacer.js";
import type { Address } from "../contract/target.js";
import { onAbort } from "../runtime/waiting.js";

/** A step that makes a call, or a draft. */
export type Call =
  | Exclude<Step, { call: "keep" }>
  | { readonly call: "draft"; readonly part: AnyPart; readonly key: string };

export type Outcome = SendResult | SendError;

const TIMEOUT_MS = 30_000;
const UPLOAD_BYTES_PER_MS = 100;
/** Platforms show an indicator for five seconds or more. */
const TYPING_EVERY_MS = 4000;
/** When a platform says to wait and not for how long. */
const USUAL_WAIT_MS = 1000;

/** The one seam around an adapter. A call made here ends, in time, with a result or a failure free of secrets. */
export class Caller {
  readonly #adapter: Adapter<unknown>;
  readonly #channel: Channel;
  readonly #pacer: Pacer;
  readonly #clock: Clock;
  readonly #observer: Observer;
  #isOpen: boolean;

  constructor(adapter: Adapter<unknown>, channel: Channel, pacer: Pacer, clock: Clock, observer: Observer) {
    this.#adapter = adapter;
    this.#channel = channel;
    this.#pacer = pacer;
    this.#clock = clock;
    this.#observer = observer;
    this.#isOpen = !adapter.open;
  }

  /** Makes one call. It never rejects. */
  async call(step: Call, target: Address, signal?: AbortSignal): Promise<Outcome> {
    const { call, key } = step;
    const startedAt = this.#clock.now();
    const invoke = (context: CallContext): Promise<unknown> => this.#invoke(step, context);
    const outcome = await this.#observer.trace(
      call,
      target,
      () => this.#guard(invoke, target, key, this.#timeoutFor(step), signal),
      describe,
    );
    const failure =
      outcome instanceof SendError ? { kind: outcome.kind, message: outcome.message } : undefined;
    this.#observer.attempted({ target, call, key, durationMs: this.#clock.now() - startedAt, failure });
    return outcome;
  }

  /** Shows an indicator from `afterMs` on, until the function returned is called. Its failures do not matter. */
  showActivity(activity: "text" | MediaKind, target: Address, key: string, afterMs: number): () => void {
    const adapter = this.#adapter;
    if (!adapter.typing) return () => {};
    const show = (): void => {
      stopTimer = this.#clock.after(TYPING_EVERY_MS, show, "watch");
      if (this.#pacer.heldFor(target.to) > 0) return;
      void this.#guard((context) => adapter.typing!(activity, context), target, key, TYPING_EVERY_MS);
    };
    let stopTimer = this.#clock.after(afterMs, show, "watch");
    return () => stopTimer();
  }

  /** Whose credentials the channel has, if it can tell. Throws if they do not work. */
  async check(target: Address): Promise<string | undefined> {
    let account: string | undefined;
    const ask = async ({ signal }: CallContext): Promise<void> =>
      void (account = await this.#adapter.check?.(signal));
    const outcome = await this.#guard(ask, target, "check", this.#channel.options.timeoutMs ?? TIMEOUT_MS);
    if (outcome instanceof SendError) throw outcome;
    return account;
  }

  #invoke(step: Call, context: CallContext): Promise<unknown> {
    const adapter = this.#adapter;
    if (!adapter[step.call])
      throw new SendError(`This channel cannot ${step.call}.`, { kind: "unsupported", refused: "message" });
    switch (step.call) {
      case "send":
        return adapter.send(step.part, context);
      case "edit":
        return adapter.edit!({ messageId: step.messageId, caption: step.caption }, step.part, context);
      case "delete":
        return adapter.delete!(step.messageId, context);
      case "react":
        return adapter.react!(step.messageId, step.emoji, context);
      case "draft":
        return adapter.draft!(step.part, context);
    }
  }

  #timeoutFor({ part }: Call): number {
    const bytes = part?.media.reduce((sum, { size }) => sum + size, 0) ?? 0;
    return this.#channel.options.timeoutMs ?? TIMEOUT_MS + Math.ceil(bytes / UPLOAD_BYTES_PER_MS);
  }

  /** Resolves on a timeout or an abort whether or not the adapter heeds its signal. */
  #guard(
    invoke: (context: CallContext) => Promise<unknown>,
    target: Address,
    key: string,
    timeoutMs: number,
    signal?: AbortSignal,
  ): Promise<Outcome> {
    if (!this.#isOpen)
      return this.#open().then((failure) => failure ?? this.#guard(invoke, target, key, timeoutMs, signal));
    const { to, thread } = target;
    return new Promise((resolve) => {
      const controller = new AbortController();
      let stopListening: (() => void) | undefined;
      const finish = (outcome: Outcome): void => {
        stopTimer();
        stopListening?.();
        resolve(outcome);
      };
      const fail = (error: unknown): void => finish(this.#failure(error, to));
      const giveUp = (why: string): void => {
        finish(new SendError(why, { kind: "uncertain" }));
        controller.abort();
      };
      const stopTimer = this.#clock.after(
        timeoutMs,
        () => giveUp(`No answer came within ${timeoutMs} ms.`),
        "watch",
      );
      try {
        Promise.resolve(invoke({ to, thread, key, signal: controller.signal })).then(
          (result) => finish(asResult(result)),
          fail,
        );
        stopListening =
          signal && onAbort(signal, () => giveUp("The send was aborted before an answer came."));
      } catch (error) {
        fail(error);
      }
    });
  }

  /** Outside the timeout, which would otherwise make a slow start look like a message that may have arrived. */
  async #open(): Promise<SendError | undefined> {
    try {
      await this.#adapter.open!(new AbortController().signal);
      this.#isOpen = true;
      return undefined;
    } catch (error) {
      const kind = error instanceof SendError && error.kind === "transient" ? "transient" : "rejected";
      return new SendError(this.#channel.redact(messageOf(error)), { kind });
    }
  }

  #failure(error: unknown, to: string): SendError {
    // Nothing is known about any other throw, unless it shows that no connection was ever made.
    const { kind, retryAfterMs, refused, maybeDelivered } =
      error instanceof SendError ? error : networkFailure("the channel", error);
    const waitMs =
      retryAfterMs !== undefined && retryAfterMs >= 0
        ? retryAfterMs
        : kind === "rate-limited"
          ? USUAL_WAIT_MS
          : undefined;
    if (kind === "rate-limited") this.#pacer.hold(to, waitMs!);
    return new SendError(this.#channel.redact(messageOf(error)), {
      kind,
      retryAfterMs: waitMs,
      refused,
      maybeDelivered,
    });
  }
}

function asResult(result: unknown): SendResult {
  const { messageIds, notices } = (result ?? {}) as Partial<SendResult>;
  return { messageIds: Array.isArray(messageIds) ? messageIds.map(String) : [], notices };
}

function describe(outcome: Outcome): [Record<string, string>, string?] {
  return outcome instanceof SendError ? [{ "replywire.failure": outcome.kind }, outcome.kind] : [{}];
}
