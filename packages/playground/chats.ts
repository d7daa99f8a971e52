import { randomUUID } from "node:crypto";
import { type Clock, createEngine, type Engine, type Target } from "replywire";
import * as testing from "replywire/testing";
import type { FakeCall, FakePlatform, ReceivedMessage } from "replywire/testing";
import { web, type WebAdapter } from "replywire/web";
import { type Setup, SETUPS } from "../config/catalogue.js";
import type { Samples } from "./sample-files.js";

/** The message that every reply answers, so that there is something to quote and to react to. */
const QUESTION = "How did the release go?";

/** The one channel that talks to no platform. The page shows it in the real element. */
export const WEB = { name: "web", label: "Web", colour: "#1f9d63" };

/** Every channel that can have a pane, in the order of the page. */
export const CHANNELS: readonly (typeof WEB)[] = [...SETUPS, WEB];

/** A chat with the question in it. */
export type Asked = Target & { readonly currentMessageId: string };

/** One conversation on one channel, with the engine that delivers to it. */
export interface Chat {
  readonly engine: Engine;
  /** Clears the chat, and asks the question. */
  begin(): Promise<Asked>;
  /** The question, and then the reply. Absent where the page shows the real element. */
  messages?(): readonly ReceivedMessage[];
  calls(): readonly Pick<FakeCall, "method" | "params" | "refusal">[];
  close(): Promise<void>;
}

/** Opens chats, none of which sees another's messages. */
export class Chats {
  /** One for all tabs, as the element's script is served from it. */
  readonly webAdapter: WebAdapter;
  readonly #webEngine: Engine;
  readonly #options;

  constructor({ workspace, canvasDir, media }: Samples, clock: Clock | undefined) {
    this.#options = { workspace, media, clock };
    // The playground's own guard has already turned away every other site.
    const channels = { web: web({ authorize: () => true, canvasDir }) };
    this.#webEngine = createEngine({ ...this.#options, channels });
    this.webAdapter = this.#webEngine.adapter("web") as WebAdapter;
  }

  /** `name` is that of one of {@link CHANNELS}. */
  async open(name: string): Promise<Chat> {
    const setup = SETUPS.find((other) => other.name === name);
    return setup ? this.#onPlatform(setup) : this.#onWeb();
  }

  close(): Promise<void> {
    return this.#webEngine.close();
  }

  /** A platform's real adapter talking to a fake of its own. */
  async #onPlatform(setup: Setup): Promise<Chat> {
    const { name, sampleTo: to, options } = setup;
    // oxlint-disable-next-line import/namespace -- the compiler checks the name
    const fake: FakePlatform = await testing[setup.fake]();
    const engine = createEngine({ ...this.#options, channels: { [name]: fake.channel(options) } });
    // An engine of its own, so that the question does not count against the reply's rate limit.
    const asker = createEngine({ channels: { [name]: fake.channel({ ...options, rateLimit: false }) } });
    return {
      engine,
      async begin() {
        fake.reset();
        const { parts } = await asker.send({ channel: name, to }, QUESTION);
        fake.calls.length = 0;
        // A channel that lacks its optional package posts nothing. The reply's receipt will say what to install.
        return { channel: name, to, currentMessageId: parts[0]?.messageIds[0] ?? "unsent" };
      },
      messages: () => fake.messages(to),
      calls: () => fake.calls,
      async close() {
        await Promise.all([engine.close(), asker.close()]).finally(() => fake.close());
      },
    };
  }

  /** The web channel calls no API, so the events that it publishes stand in for calls. */
  #onWeb(): Chat {
    const [engine, adapter] = [this.#webEngine, this.webAdapter];
    let events: Pick<FakeCall, "method" | "params">[] = [];
    let leave: (() => Promise<unknown>) | undefined;
    const close = async (): Promise<void> => void (await leave?.());
    return {
      engine,
      async begin() {
        await close();
        // Not a count, which a restart would repeat to a page that still shows the last run's reply.
        const to = randomUUID();
        const { id } = await adapter.addUserMessage(to, QUESTION);
        events = [];
        const stop = adapter.subscribe(to, ({ type, ...params }) => events.push({ method: type, params }));
        leave = () => (stop(), engine.forget({ channel: WEB.name, to }));
        return { channel: WEB.name, to, currentMessageId: id };
      },
      calls: () => events,
      close,
    };
  }
}
