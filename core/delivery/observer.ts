import type { Span, TracerProvider } from "@opentelemetry/api";
import type { Receipt } from "../contract/receipt.js";
import { type FailureKind, messageOf } from "../contract/send-error.js";
import type { Address } from "../contract/target.js";
import { type Logger, neverThrowing } from "../runtime/logger.js";

/** One call to a platform. */
export interface AttemptEvent {
  readonly target: Address;
  readonly call: "send" | "edit" | "delete" | "react" | "draft" | "status";
  /** The part's key, which starts with the reply's id. */
  readonly key: string;
  readonly durationMs: number;
  /** Absent if the call succeeded. */
  readonly failure?: { readonly kind: FailureKind; readonly message: string };
}

/** A call that will be made again. */
export interface RetryEvent {
  readonly target: Address;
  readonly key: string;
  readonly kind: FailureKind;
  readonly inMs: number;
}

/** The first text of a turn has been shown. */
export interface FirstTextEvent {
  readonly target: Address;
  /** How long after it was written. */
  readonly waitMs: number;
}

/** What `engine.on` can listen to. No event holds message text. */
export interface EngineEvents {
  attempt: AttemptEvent;
  retry: RetryEvent;
  receipt: Receipt;
  "first-text": FirstTextEvent;
}

/** Where OpenTelemetry's API package keeps what an SDK has registered. Reading it there spares loading that package. */
const TELEMETRY = Symbol.for("opentelemetry.js.api.1");
const SPAN_STATUS_ERROR = 2;

/** Tells listeners, the log and OpenTelemetry what the engine does. None of them can break a delivery. */
export class Observer {
  readonly logger: Logger;
  readonly #listeners = new Map<keyof EngineEvents, Set<(event: never) => unknown>>();

  constructor(logger: Logger) {
    this.logger = neverThrowing(logger);
  }

  on<Name extends keyof EngineEvents>(
    name: Name,
    listener: (event: EngineEvents[Name]) => unknown,
  ): () => void {
    const listeners = this.#listeners.get(name) ?? new Set();
    this.#listeners.set(name, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  attempted(event: AttemptEvent): void {
    const { target, call, key, durationMs, failure } = event;
    this.logger.debug(
      { channel: target.channel, to: target.to, call, key, durationMs, failure: failure?.kind },
      "call made",
    );
    this.#emit("attempt", event);
  }

  retrying(event: RetryEvent): void {
    const { target, key, kind, inMs } = event;
    this.logger.warn({ channel: target.channel, to: target.to, key, kind, inMs }, "call will be retried");
    this.#emit("retry", event);
  }

  firstText(event: FirstTextEvent): void {
    this.#emit("first-text", event);
  }

  settled(receipt: Receipt): void {
    const { id, status, target, parts, notices } = receipt;
    const fields = {
      id,
      status,
      channel: target.channel,
      to: target.to,
      parts: parts.length,
      notices: notices.map(({ code }) => code),
    };
    this.logger[status === "sent" || status === "skipped" ? "info" : "warn"](fields, `reply ${status}`);
    this.#emit("receipt", receipt);
  }

  failed(what: string, error: unknown): void {
    this.logger.error({ error: messageOf(error) }, `${what} failed`);
  }

  /** Runs `work` in a span, if the process has a tracer. `describe` gives the outcome, and an error's name. */
  trace<T>(
    name: string,
    { channel }: Address,
    work: () => Promise<T>,
    describe: (result: T) => [Record<string, string | number>, string?],
  ): Promise<T> {
    const provider = (globalThis as { [TELEMETRY]?: { trace?: TracerProvider } })[TELEMETRY]?.trace;
    if (!provider) return work();
    return provider
      .getTracer("replywire")
      .startActiveSpan(
        `replywire.${name}`,
        { attributes: { "replywire.channel": channel } },
        async (span: Span) => {
          try {
            const result = await work();
            const [attributes, error] = describe(result);
            span.setAttributes(attributes);
            if (error) span.setStatus({ code: SPAN_STATUS_ERROR, message: error });
            return result;
          } finally {
            span.end();
          }
        },
      );
  }

  #emit<Name extends keyof EngineEvents>(name: Name, event: EngineEvents[Name]): void {
    for (const listener of this.#listeners.get(name) ?? []) {
      (async () => listener(event as never))().catch((error: unknown) =>
        this.failed(`a listener for "${name}"`, error),
      );
    }
  }
}
