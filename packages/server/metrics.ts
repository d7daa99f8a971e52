import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Address, Engine } from "replywire";

/** The label of every tenant's channel, and of any after the first hundred. */
const OTHER = "(other)";
const MAX_CHANNELS = 100;
const SECONDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

/** An engine's and its API's figures, for Prometheus. No label takes its value from a caller. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #requests = this.#counter("http_requests", "Requests to the API.", ["operation", "status"]);

  constructor(engine: Engine) {
    const replies = this.#counter("replies", "Replies that have ended.", ["channel", "status"]);
    const calls = this.#counter("calls", "Calls to platforms.", ["channel", "call", "outcome"]);
    const retries = this.#counter("retries", "Calls that were put off to be made again.", [
      "channel",
      "kind",
    ]);
    const durations = this.#histogram("call_duration", "How long calls to platforms took.");
    const waits = this.#histogram("first_text_wait", "How long a turn's first text took to show.");
    this.#gauge("outbox_pending", "Stored replies that are not yet delivered.", () =>
      engine.outbox.countPending(),
    );
    this.#gauge(
      "outbox_oldest_pending_age_seconds",
      "The age of the oldest stored reply that is due.",
      async () => (await engine.outbox.oldestPendingMs()) / 1000,
    );

    const labelled = new Set<string>();
    const labelOf = ({ channel }: Address): string => {
      if (!labelled.has(channel) && labelled.size < MAX_CHANNELS && engine.channels.includes(channel))
        labelled.add(channel);
      return labelled.has(channel) ? channel : OTHER;
    };
    engine.on("receipt", ({ target, status }) => replies.inc({ channel: labelOf(target), status }));
    engine.on("retry", ({ target, kind }) => retries.inc({ channel: labelOf(target), kind }));
    engine.on("first-text", ({ target, waitMs }) =>
      waits.observe({ channel: labelOf(target) }, waitMs / 1000),
    );
    engine.on("attempt", ({ target, call, durationMs, failure }) => {
      const channel = labelOf(target);
      calls.inc({ channel, call, outcome: failure?.kind ?? "ok" });
      durations.observe({ channel }, durationMs / 1000);
    });
  }

  answered(operation: string, status: number): void {
    this.#requests.inc({ operation, status });
  }

  async toResponse(): Promise<Response> {
    return new Response(await this.#registry.metrics(), {
      headers: { "content-type": this.#registry.contentType },
    });
  }

  #counter<Label extends string>(name: string, help: string, labelNames: Label[]): Counter<Label> {
    return new Counter({ name: `replywire_${name}_total`, help, labelNames, registers: [this.#registry] });
  }

  #histogram(name: string, help: string): Histogram<"channel"> {
    const registers = [this.#registry];
    return new Histogram({
      name: `replywire_${name}_seconds`,
      help,
      labelNames: ["channel"],
      buckets: SECONDS,
      registers,
    });
  }

  #gauge(name: string, help: string, read: () => Promise<number>): Gauge {
    return new Gauge({
      name: `replywire_${name}`,
      help,
      registers: [this.#registry],
      async collect() {
        try {
          this.set(await read());
        } catch {
          // With no store, or a failing one, the figure is unknown, and the others are still worth having.
          this.remove();
        }
      },
    });
  }
}
