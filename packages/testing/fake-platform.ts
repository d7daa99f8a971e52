import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Channel, ChannelOptions, Clock } from "replywire";
import { ChatLog, type ReceivedMessage } from "./chat-log.js";
import { type FakeRate, RateLimiter } from "./rate-limiter.js";
import { type AnsweredKind, type Cue, type Failure, Script } from "./script.js";

/** An HTTP request, read whole. */
export interface FakeRequest {
  readonly method: string;
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

/** An HTTP answer. A body that is not a string is sent as JSON. */
export interface FakeAnswer {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Readonly<Record<string, string>>;
}

/** A signed request, as a platform would post it to the app. */
export interface FakeCallback {
  readonly headers: Record<string, string>;
  readonly body: string;
}

/** One API call that a fake received. */
export interface FakeCall {
  /** The platform's name for it, such as `sendMessage`. */
  readonly method: string;
  /** Its parameters, decoded. An uploaded file is described, and its bytes are left out. */
  readonly params: Readonly<Record<string, unknown>>;
  /** The recipient, if it names one. */
  readonly to: string | undefined;
  /** Whether it posts or changes a message, as a typing indicator or a lookup does not. */
  readonly isWrite: boolean;
  readonly at: number;
  /** Why the fake's own rules refused it. A scripted failure is not a refusal. */
  refusal?: string;
}

/** A request as one platform understands it. */
export interface Decoded extends Omit<FakeCall, "at" | "refusal"> {
  /** Applies the call. Throws a {@link Refusal} where the real platform would refuse it. */
  perform(): FakeAnswer | Promise<FakeAnswer>;
}

/** Thrown by a fake to refuse a call as the platform would. */
export class Refusal extends Error {
  readonly answer: FakeAnswer;

  constructor(reason: string, answer: FakeAnswer) {
    super(reason);
    this.answer = answer;
  }
}

/** Options of every fake. */
export interface FakeOptions {
  /** What `at` is read from. Give it the engine's fake clock. */
  readonly clock?: Pick<Clock, "now">;
  /** Refuses calls that come faster than the platform allows, by `clock`. Default `false`. */
  readonly enforceRates?: boolean;
}

/** A platform's API on a loopback port: it keeps the chat, records each call, and fails when told to. */
export abstract class FakePlatform<Message extends ReceivedMessage = ReceivedMessage> {
  readonly calls: FakeCall[] = [];
  /** The secret that the fake expects, which must appear in no error or receipt. */
  abstract readonly token: string;
  protected readonly log = new ChatLog<Message>();
  protected readonly clock: Pick<Clock, "now">;
  /** The platform's limits, stated apart from those by which its adapter is paced. */
  protected readonly rates: readonly FakeRate[] = [];
  readonly #limiter: RateLimiter | undefined;
  readonly #script = new Script<FakeCall, Failure | FakeAnswer>(({ isWrite }) => isWrite);
  readonly #server = createServer((request, response) => void this.#serve(request, response));

  constructor({ clock = Date, enforceRates }: FakeOptions) {
    this.#limiter = enforceRates ? new RateLimiter() : undefined;
    this.clock = clock;
  }

  /** Such as `http://127.0.0.1:41234`. */
  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** The calls that broke the platform's rules. */
  get refused(): FakeCall[] {
    return this.calls.filter(({ refusal }) => refusal !== undefined);
  }

  /** The platform's real adapter, pointed at this fake. */
  abstract channel(options?: ChannelOptions): Channel;

  /** The chat as it stands, for one recipient or for all. */
  messages(to?: string | number): Message[] {
    return this.log.list(to);
  }

  /** Fails calls in the platform's own way for a kind of failure, or with exactly this answer. */
  fail(failure: Failure | FakeAnswer, cue: Cue<FakeCall> = {}): void {
    this.#script.add(failure, cue);
  }

  /** Deletes a message, as its recipient might. */
  remove(to: string | number, messageId: string): void {
    this.log.delete(String(to), messageId);
  }

  /** Forgets all messages, calls and scripted failures. */
  reset(): void {
    this.calls.length = 0;
    this.log.clear();
    this.#script.clear();
    this.#limiter?.clear();
  }

  async listen(): Promise<this> {
    // An idle connection that closed just as it was reused would look like a dropped call.
    this.#server.keepAliveTimeout = 0;
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  async close(): Promise<void> {
    this.#server.closeAllConnections();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  protected abstract decode(request: FakeRequest): Decoded | Promise<Decoded>;

  /** How the platform words a failure of this kind. */
  protected abstract answerFor(kind: AnsweredKind, retryAfterMs: number): FakeAnswer;

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = "GET", url = "/" } = request;
    const answer = await buffer(request)
      .then((body) => this.answer({ method, url: new URL(url, this.url), headers: request.headers, body }))
      .catch((error: unknown): FakeAnswer => ({
        status: 500,
        body: `The fake failed: ${String(error)}`,
      }));
    if (answer === "drop") response.destroy();
    if (typeof answer === "string") return;
    const { status, body, headers } = answer;
    const isJson = typeof body !== "string" && body !== undefined;
    response.writeHead(status, { "content-type": isJson ? "application/json" : "text/plain", ...headers });
    response.end(isJson ? JSON.stringify(body) : body);
  }

  /** Records a request, and gives its answer or what else is to become of it. */
  protected async answer(request: FakeRequest): Promise<FakeAnswer | "drop" | "hang"> {
    const { perform, ...decoded } = await this.decode(request);
    const call: FakeCall = { ...decoded, at: this.clock.now() };
    this.calls.push(call);

    const failure = this.#script.take(call);
    if (failure && "status" in failure) return failure;
    if (failure?.kind === "hang") return "hang";
    if (failure && failure.kind !== "uncertain")
      return this.answerFor(failure.kind, failure.retryAfterMs ?? 1000);
    try {
      this.#checkRates(call);
      const answer = await perform();
      return failure ? "drop" : answer;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      call.refusal = error.message;
      return error.answer;
    }
  }

  #checkRates(call: FakeCall): void {
    const broken = this.#limiter?.admit(call, this.rates);
    if (!broken) return;
    const { rate, retryAfterMs } = broken;
    throw new Refusal(
      `too fast: over ${rate.limit} in ${rate.perMs} ms for the ${rate.per}`,
      rate.answer?.(retryAfterMs) ?? this.answerFor("rate-limited", retryAfterMs),
    );
  }
}
