import { type Channel, createEngine, type Engine, type Receipt, type Target } from "replywire";
import * as testing from "replywire/testing";
import type { FakeCall, FakePlatform, ReceivedMessage } from "replywire/testing";
import { web, type WebAdapter } from "replywire/web";
import type { Setup } from "../config/catalogue.js";

/** The message that every reply answers, so that there is something to quote and to react to. */
const QUESTION = "How did the release go?";

/** One channel's share of the page. */
export interface Pane {
  readonly name: string;
  readonly label: string;
  readonly channel: Channel;
  /** Where the reply on show went. */
  target?: Target & { readonly currentMessageId: string };
  /** The receipt of the last call, and that of the reply as it now stands. */
  lastReceipt?: Receipt;
  reply?: Receipt;
  /** Clears the chat, and asks the question. */
  begin(engine: Engine): Promise<NonNullable<Pane["target"]>>;
  /** Absent where the page shows the real element. */
  messages?(): readonly ReceivedMessage[];
  calls(): readonly Pick<FakeCall, "method" | "params" | "refusal">[];
  close(): unknown;
}

/** A platform's real adapter talking to its fake. */
export async function platformPane(setup: Setup): Promise<Pane> {
  const { name, label, sampleTo: to, options } = setup;
  // oxlint-disable-next-line import/namespace -- the compiler checks the name
  const fake: FakePlatform = await testing[setup.fake]();
  // An engine of its own, so that the question does not count against the reply's rate limit.
  const asker = createEngine({ channels: { [name]: fake.channel({ ...options, rateLimit: false }) } });
  return {
    name,
    label,
    channel: fake.channel(options),
    async begin() {
      fake.reset();
      const { parts } = await asker.send({ channel: name, to }, QUESTION);
      fake.calls.length = 0;
      // A channel that lacks its optional package posts nothing. The reply's receipt will say what to install.
      return { channel: name, to, currentMessageId: parts[0]?.messageIds[0] ?? "unsent" };
    },
    messages: () => fake.messages(),
    calls: () => fake.calls,
    close: () => asker.close().finally(() => fake.close()),
  };
}

/** The web channel. It calls no API, so the events that it publishes stand in for calls. */
export function webPane(canvasDir: string): Pane {
  let events: Pick<FakeCall, "method" | "params">[] = [];
  let stopListening: (() => void) | undefined;
  let count = 0;
  return {
    name: "web",
    label: "Web",
    // The playground's own guard has already turned away every other site.
    channel: web({ authorize: () => true, canvasDir }),
    async begin(engine) {
      const adapter = engine.adapter("web") as WebAdapter;
      const to = `room-${++count}`;
      stopListening?.();
      const { id } = await adapter.addUserMessage(to, QUESTION);
      events = [];
      stopListening = adapter.subscribe(to, ({ type, ...params }) => events.push({ method: type, params }));
      return { channel: "web", to, currentMessageId: id };
    },
    calls: () => events,
    close: () => stopListening?.(),
  };
}
