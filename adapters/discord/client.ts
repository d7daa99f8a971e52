import type { RequestMethod, RESTOptions } from "@discordjs/rest";
import { type ChannelContext, networkFailure, SendError } from "replywire";
import { loadPeer } from "replywire/schemas";
import { Buckets } from "./buckets.js";
import { type Answer, type Call, type CallName, routeOf } from "./calls.js";
import { classify } from "./classify.js";
import type { DiscordOptions } from "./options.js";
import type { Connections } from "./connections.js";

/** The core retries, paces and times out. The SDK has no way to turn its timeout off but to make it long. */
const ONE_ATTEMPT: Partial<RESTOptions> = {
  retries: 0,
  rejectOnRateLimit: () => true,
  timeout: 2 ** 31 - 1,
  hashSweepInterval: 0,
  handlerSweepInterval: 0,
};

interface Loaded {
  readonly sdk: typeof import("@discordjs/rest");
  readonly connections: Connections;
}

/** The one seam around Discord's API. A request is made once, and fails only with a `SendError`. */
export class Client {
  readonly #token: string;
  readonly #api: string;
  readonly #proxy: string | undefined;
  readonly #buckets: Buckets;
  #loaded: Loaded | undefined;

  constructor(
    { token, apiUrl = "https://discord.com/api" }: DiscordOptions,
    { proxy, clock }: ChannelContext,
  ) {
    // The SDK adds both the token's prefix and the API's version.
    this.#token = token.replace(/^Bot /, "");
    this.#api = apiUrl.replace(/(?:\/v10)?\/?$/, "");
    this.#proxy = proxy;
    this.#buckets = new Buckets(clock);
  }

  /** Loads the SDK and the HTTP client, which importing this channel does not. */
  async open(): Promise<Loaded> {
    const [sdk, { Connections }] = await Promise.all([
      loadPeer("@discordjs/rest", () => import("@discordjs/rest")),
      import("./connections.js"),
    ]);
    return (this.#loaded ??= { sdk, connections: new Connections(this.#proxy) });
  }

  async request(name: CallName, call: Call, signal: AbortSignal): Promise<Answer["body"]> {
    const route = routeOf(name, call);
    const bucket = `${name} ${call.channel}`;
    const retryAfterMs = this.#buckets.spentForMs(bucket);
    if (retryAfterMs > 0)
      throw new SendError("Discord's rate limit is spent for now.", { kind: "rate-limited", retryAfterMs });

    const answer = await this.#exchange(route, call, signal);
    // A wait holds the whole conversation, and an indicator is not worth that.
    if (name !== "typing") this.#buckets.learn(bucket, answer);
    const failure = classify(name, call, answer);
    if (failure) throw new SendError(failure.message.replaceAll(this.#token, "[secret]"), failure);
    return answer.body;
  }

  async close(): Promise<void> {
    await this.#loaded?.connections.close();
  }

  async #exchange(
    [method, fullRoute]: [string, `/${string}`],
    { body, files }: Call,
    signal: AbortSignal,
  ): Promise<Answer> {
    const { sdk, connections } = this.#loaded ?? (await this.open());
    let answer: Answer | undefined;
    const makeRequest: RESTOptions["makeRequest"] = async (url, init) => {
      answer = await connections.exchange(url, init, signal);
      // The SDK's errors drop what tells failures apart, such as whether a 502 is Discord's own or a proxy's.
      // So it is told that all went well, and the answer is judged here.
      return ACCEPTED;
    };
    // One that lived on would keep a queue for every channel ever written to. A new one costs a few objects.
    const rest = new sdk.REST({ ...ONE_ATTEMPT, api: this.#api, makeRequest }).setToken(this.#token);
    try {
      await rest.queueRequest({ method: method as RequestMethod, fullRoute, body, files });
    } catch (error) {
      throw networkFailure("Discord", error);
    }
    return answer!;
  }
}

/** As much of a response as the SDK reads when all went well. */
const ACCEPTED = { ok: true, status: 204, headers: new Map() } as unknown as Awaited<
  ReturnType<RESTOptions["makeRequest"]>
>;
