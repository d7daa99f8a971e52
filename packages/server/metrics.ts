import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Engine } from "replywire";

/** An engine's and its API's figures, for Prometheus. No label takes its value from a caller. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #requests = this.#counter("http_requests", "Requests to the API.", ["operation", "status"]);

  constructor(engine: Engine) {
    const registers = [this.#registry];
    const replies = this.#counter("replies", "Replies that have ended.", ["channel", "status"]);
    const calls = this.#counter("calls", "Calls to platforms.", ["channel", "call", "outcome"]);
    const retries = this.#counter("retries", "Calls that were put off to be made again.", [
      "channel",
      "kind",
    ]);
    const durations = new Histogram({
      name: "replywire_call_duration_seconds",
      help: "How long calls to platforms took.",
      labelNames: ["channel"],
      buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
      registers,
    });
    new Gauge({
      name: "replywire_outbox_pending",
      help: "Stored replies that are not yet delivered.",
      registers,
      async collect() {
        try {
          this.set(await engine.outbox.countPending());
        } catch {
          // With no store, or a failing one, the figure is unknown, and the others are still worth having.
          this.remove();
        }
      },
    });

    engine.on("receipt", ({ target: { channel }, status }) => replies.inc({ channel, status }));
    engine.on("retry", ({ target: { channel }, kind }) => retries.inc({ channel, kind }));
    engine.on("attempt", ({ target: { channel }, call, durationMs, failure }) => {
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
}
