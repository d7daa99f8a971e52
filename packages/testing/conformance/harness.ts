import { type Adapter, type Channel, type Extras, UsageError } from "replywire";
import type { ReceivedFile, ReceivedMessage } from "../chat-log.js";
import { FakePlatform } from "../fake-platform.js";
import type { MockChannel } from "../mock-channel.js";
import type { Failure } from "../script.js";

/** A file as a harness reports it. Leave out `kind` where the platform does not tell kinds apart. */
export type ArrivedFile = (Pick<ReceivedFile, "digest"> | { readonly url: string }) & Partial<ReceivedFile>;

/** A message as a harness reports it: its visible text, and the fields of whatever the channel declares. */
export interface Arrived extends Partial<Omit<ReceivedMessage, "text" | "files">> {
  readonly text: string;
  readonly files?: readonly ArrivedFile[];
}

/** What the conformance suite needs to see one platform from the recipient's side. */
export interface ChannelHarness<A extends Adapter<unknown> = Adapter<unknown>> {
  /** The channel under test, pointed at a stand-in for its platform. */
  readonly channel: Channel<A>;
  /** What a recipient sees now, oldest first. A string stands for `{ text }`. */
  messages(to: string, adapter: A): readonly (Arrived | string)[] | Promise<readonly (Arrived | string)[]>;
  /** Says that each `text` is still in this markup, which the suite then reads as the platform would. */
  readonly markup?: "markdown" | "html";
  /** The status line that a recipient sees now, if any. */
  statusOf?(
    to: string,
    thread: string | undefined,
  ): string | null | undefined | Promise<string | null | undefined>;
  /** Some `extras` that the platform accepts, among them each of the channel's `standaloneExtras`. */
  readonly sampleExtras?: readonly Extras[];
  /** Checks that cannot apply to this platform, each with the reason. */
  readonly inapplicable?: Readonly<Record<string, string>>;
  /** Makes the platform fail its next message in this way. Gives `false` for a kind that it cannot stage. */
  fail?(failure: Failure): unknown;
  /** For a channel over HTTP: the same channel with its API at this origin, where the suite stages the network's faults. */
  channelAt?(origin: string): Channel;
  /** The same channel, with credentials that the platform refuses. */
  withBadCredentials?(): Channel;
  /** Deletes a message, as its recipient might. */
  remove?(to: string, messageId: string): unknown;
  /** Runs before each check, to forget any failure that is still staged. */
  reset?(): unknown;
  /** The channel's secret, which must appear in no error, result or log. */
  readonly token?: string;
  /** Two recipients that the platform accepts. Default `"1001"` and `"1002"`. */
  readonly recipients?: readonly [string, string];
  /** A thread of the first recipient, or `true` to start one from a message's id. Default: it has no threads. */
  readonly thread?: string | boolean;
  /** Creates that thread, on a platform where one must exist before it is posted to. */
  addThread?(to: string, thread: string): unknown;
}

/** What can be tested. A fake or a mock is its own harness. */
export type Subject = ChannelHarness | FakePlatform | MockChannel;

/** The parts of a harness that one run may replace. */
export type Replaced = Partial<
  Pick<
    ChannelHarness,
    "channel" | "channelAt" | "withBadCredentials" | "markup" | "recipients" | "thread" | "sampleExtras"
  >
>;

export function harnessOf(subject: Subject | undefined, replaced: Replaced): ChannelHarness {
  const own = (subject ?? {}) as ChannelHarness;
  const isFake = subject instanceof FakePlatform;
  const isMock = "attempts" in own && "create" in own;
  const { channel = isFake ? subject.channel() : isMock ? (subject as MockChannel) : own.channel } = replaced;
  if (typeof own.messages !== "function" || typeof channel?.create !== "function") {
    throw new UsageError(
      "testChannel needs a channel and a way to read what arrived, as in " +
        "testChannel({ channel: plugin(options), messages: (to) => [...] }), or a fake platform.",
    );
  }
  return {
    channel,
    messages: own.messages.bind(own),
    // The subject's own makers would test its own channel, and not the one that was given in its place.
    channelAt: replaced.channelAt ?? (replaced.channel ? undefined : own.channelAt?.bind(own)),
    withBadCredentials:
      replaced.withBadCredentials ?? (replaced.channel ? undefined : own.withBadCredentials?.bind(own)),
    markup: replaced.markup ?? own.markup,
    statusOf: own.statusOf?.bind(own),
    sampleExtras: replaced.sampleExtras ?? own.sampleExtras,
    inapplicable: own.inapplicable,
    fail: own.fail?.bind(own),
    remove: own.remove?.bind(own),
    reset: own.reset?.bind(own),
    addThread: own.addThread?.bind(own),
    token: own.token,
    recipients: replaced.recipients ?? own.recipients,
    thread: replaced.thread ?? own.thread ?? (isFake || isMock),
  };
}

/** Makes a fake's channel with another address or token, by replacing the `url` or `token` that its `channel()` reads. */
export function inferredFrom(fake: FakePlatform): Pick<ChannelHarness, "channelAt" | "withBadCredentials"> {
  const channelWith = (member: "url" | "token", value: string): Channel => {
    const own = Object.getOwnPropertyDescriptor(fake, member);
    Object.defineProperty(fake, member, { value, configurable: true });
    try {
      return fake.channel();
    } finally {
      if (own) Object.defineProperty(fake, member, own);
      else Reflect.deleteProperty(fake, member);
    }
  };
  return {
    channelAt: (origin) => channelWith("url", origin),
    // Only one character differs, so that the channel's options still take it for a token.
    withBadCredentials: () =>
      channelWith(
        "token",
        fake.token.replace(/\w(?=\W*$)/, (last) => (last === "0" ? "1" : "0")),
      ),
  };
}
