import { createHmac } from "node:crypto";
import type { Channel, ChannelOptions, Extras, Receipt } from "replywire";
import { webhook, type WebhookEvent, type WebhookOptions } from "replywire/webhook";
import { receivedFile } from "../chat-log.js";
import {
  type Decoded,
  type FakeAnswer,
  type FakeOptions,
  FakePlatform,
  type FakeRequest,
  Refusal,
} from "../fake-platform.js";
import { retryAfter } from "../rate-limiter.js";

const KEY = Buffer.from("the signing key of a fake hook");
const TOLERANCE_MS = 300_000;
const STATUSES = { "rate-limited": 429, transient: 503, unsupported: 422, rejected: 410 };

/** A receiver of Standard Webhooks. It verifies each signature, and drops an id that it has seen. */
export class FakeWebhook extends FakePlatform {
  readonly token: string = `whsec_${KEY.toString("base64")}`;
  /** The data of each `receipt.updated` event. */
  readonly receipts: Receipt[] = [];
  readonly sampleExtras: readonly Extras[] = [{ receipt: { id: "r1", status: "sent" } }];
  readonly inapplicable: Readonly<Record<string, string>> = {
    "standalone-extras": "A receipt is in no chat.",
  };
  readonly #seen = new Set<string>();
  /** The engine's clock is often a fake one, so a timestamp is judged only by a clock that was given. */
  readonly #checksTime: boolean;

  constructor(options: FakeOptions) {
    super(options);
    this.#checksTime = options.clock !== undefined;
  }

  channel(options: Partial<WebhookOptions> & ChannelOptions = {}): Channel {
    return webhook({ url: `${this.url}/events`, secret: this.token, idempotent: true, ...options });
  }

  override reset(): void {
    super.reset();
    this.receipts.length = 0;
    this.#seen.clear();
  }

  protected decode(request: FakeRequest): Decoded {
    const event = JSON.parse(request.body.toString()) as WebhookEvent;
    const message = event.type === "message.sent" ? event.data : undefined;
    const files = message?.files.map(({ kind, name, data, alt }) =>
      receivedFile(kind, name, Buffer.from(data, "base64"), alt),
    );
    return {
      method: event.type,
      params: { ...event.data, ...(files && { files }) },
      to: message?.to,
      isWrite: event.type !== "endpoint.checked",
      perform: () => {
        const id = this.#verify(request);
        if (this.#seen.has(id)) return { status: 204 };
        this.#seen.add(id);
        if (event.type === "receipt.updated") this.receipts.push(event.data);
        if (message) this.log.put({ ...message, id, files: files! });
        return { status: 204 };
      },
    };
  }

  protected answerFor(kind: keyof typeof STATUSES, retryAfterMs: number): FakeAnswer {
    const wait = retryAfter(retryAfterMs);
    return { status: STATUSES[kind], headers: kind === "rate-limited" ? wait : {} };
  }

  /** Gives the id of a request that is rightly signed. */
  #verify({ headers, body }: FakeRequest): string {
    const [id, seconds, signatures] = ["id", "timestamp", "signature"].map((name) =>
      String(headers[`webhook-${name}`] ?? ""),
    );
    const expected = createHmac("sha256", KEY).update(`${id}.${seconds}.`).update(body).digest("base64");
    if (!id || id.includes("."))
      throw new Refusal("the id is missing, or holds a full stop", { status: 400 });
    if (!signatures!.split(" ").includes(`v1,${expected}`))
      throw new Refusal("no signature is right", { status: 401 });
    if (this.#checksTime && !(Math.abs(Number(seconds) * 1000 - this.clock.now()) <= TOLERANCE_MS))
      throw new Refusal("the timestamp is over five minutes off", { status: 401 });
    return id;
  }
}

/** Starts a fake receiver of webhooks on a loopback port. */
export function fakeWebhook(options: FakeOptions = {}): Promise<FakeWebhook> {
  return new FakeWebhook(options).listen();
}
