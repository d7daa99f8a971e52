import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import {
  type Adapter,
  type CallContext,
  type Capabilities,
  type Channel,
  type ChannelOptions,
  type Clock,
  defineChannel,
  type DraftGrowth,
  type Extras,
  type Part,
  type Refused,
  SendError,
  type SendErrorOptions,
} from "replywire";
import { channelOptionFields, check, fields, given } from "replywire/schemas";
import * as v from "valibot";
import { ChatLog, receivedFile, type ReceivedMessage } from "./chat-log.js";
import { type Cue, type Failure, Script } from "./script.js";

/** One call that a mock received, whether or not it succeeded. */
export interface MockAttempt {
  readonly call: "send" | "edit" | "delete" | "react" | "draft" | "status";
  readonly to: string;
  readonly thread: string | undefined;
  readonly key: string;
  readonly part?: Part;
  readonly messageId?: string;
  readonly extras?: Extras;
  /** What a call of `draft` adds, with `appendDrafts`. */
  readonly growth?: DraftGrowth;
  /** The line that a call of `status` shows. */
  readonly status?: string | null;
  /** By the engine's clock. */
  readonly at: number;
}

/** A failure for a mock to stage, and the calls that it is for. */
export interface MockFailure extends Failure, Cue<MockAttempt> {
  readonly refused?: Refused;
  /** `account` stages bad credentials with `rejected`, and a wait for every recipient with `rate-limited`. */
  readonly scope?: SendErrorOptions["scope"];
  readonly code?: SendErrorOptions["code"];
  readonly message?: string;
}

/** Options of {@link mockChannel}. */
export interface MockChannelOptions extends ChannelOptions {
  /** Default: 4,096 characters, replies, and attachments of every kind with captions. */
  readonly capabilities?: Partial<Capabilities>;
  /** The optional methods to have. Default: none. */
  readonly methods?: readonly ("edit" | "delete" | "react" | "draft" | "typing" | "status")[];
  /** The schema of a reply's `extras`. Default: it takes none. */
  readonly extras?: Channel["extras"];
  /** Default: plain text. */
  readonly render?: Adapter["render"];
  /** Each fails one call, in order. */
  readonly failures?: readonly MockFailure[];
  /** How long each call takes, by the engine's clock. */
  readonly latencyMs?: number | ((attempt: MockAttempt) => number);
}

/** A channel that delivers to memory. */
export interface MockChannel extends Channel<Adapter> {
  readonly attempts: readonly MockAttempt[];
  /** What each `typing` call showed. */
  readonly activity: readonly string[];
  /** The chat as it stands, for one recipient or for all. */
  messages(to?: string | number): ReceivedMessage[];
  /** Just the text of those messages. */
  texts(to?: string | number): string[];
  /** The status line that a recipient sees now. */
  statusOf(to: string | number, thread?: string): string | undefined;
  fail(...failures: MockFailure[]): void;
  /** Deletes a message, as its recipient might. */
  remove(to: string | number, messageId: string): void;
}

const USUAL: Capabilities = {
  maxLength: 4096,
  replies: true,
  media: {
    kinds: { image: {}, animation: {}, video: {}, audio: {}, voice: {}, document: {} },
    maxCaptionLength: 1024,
  },
};

const optionsSchema = fields({
  capabilities: v.optional(given("object")),
  methods: v.optional(v.array(v.picklist(["edit", "delete", "react", "draft", "typing", "status"]))),
  extras: v.optional(v.union([given("object"), given("function")], "expected a Standard Schema")),
  render: v.optional(given("function")),
  failures: v.optional(v.array(given("object"))),
  latencyMs: v.optional(v.union([v.number(), given("function")], "expected a number or a function")),
  ...channelOptionFields,
});

/** Makes a channel that records each call and can be told to fail. */
export function mockChannel(options: MockChannelOptions = {}): MockChannel {
  // A misspelled option would otherwise make a test pass without testing what it says.
  check(optionsSchema, options, "Invalid options for mockChannel");
  const { capabilities, methods = [], extras, render, failures = [], latencyMs = 0, ...common } = options;
  const log = new ChatLog();
  const script = new Script<MockAttempt, MockFailure>(({ call }) => call !== "status");
  const attempts: MockAttempt[] = [];
  const activity: string[] = [];
  const statuses = new Map<string, string | undefined>();
  const idByKey = new Map<string, string>();
  const fail = (...added: readonly MockFailure[]): void =>
    added.forEach((failure) => script.add(failure, failure));
  let lastId = 0;
  fail(...failures);

  const create = (clock: Clock): Adapter => {
    const perform = async <T>(
      what: Pick<MockAttempt, "call" | "part" | "messageId" | "growth" | "status">,
      { to, thread, key, signal, extras }: CallContext,
      effect: () => T | Promise<T>,
    ): Promise<T> => {
      const attempt = { ...what, to, thread, key, ...(extras && { extras }), at: clock.now() };
      attempts.push(attempt);
      const failure = script.take(attempt);
      const ms = typeof latencyMs === "function" ? latencyMs(attempt) : latencyMs;
      if (ms > 0) await new Promise<void>((resolve) => clock.after(ms, resolve));
      if (!failure) return effect();
      if (failure.kind === "hang") {
        if (!signal.aborted) await once(signal, "abort");
        throw new SendError("The call was aborted before an answer came.", { kind: "uncertain" });
      }
      if (failure.kind === "uncertain") await effect();
      throw new SendError(failure.message ?? `A scripted ${failure.kind} failure.`, {
        ...failure,
        kind: failure.kind,
      });
    };
    const change = (
      to: string,
      id: string,
      changes: (message: ReceivedMessage) => Partial<ReceivedMessage>,
    ): void => {
      const message = log.get(to, id);
      if (!message)
        throw new SendError(`There is no message ${id}.`, { kind: "unsupported", refused: "message" });
      log.put({ ...message, ...changes(message) });
    };
    const post = async (part: Part, { to, thread, key }: CallContext): Promise<string> => {
      const { body: text, media, subject, replyTo, silent, linkPreview, buttons, poll } = part;
      const files = await Promise.all(
        media.map(async (file) => ({
          ...receivedFile(file.kind, file.name, await buffer(file.open()), file.alt),
          ...(file.url && { url: file.url }),
        })),
      );
      const id = String(++lastId);
      if (capabilities?.idempotent) idByKey.set(key, id);
      log.put({ id, to, thread, subject, text, files, replyTo, silent, linkPreview, buttons, poll });
      return id;
    };

    const grow = async (
      part: Part,
      context: CallContext,
      { messageId, added }: DraftGrowth,
    ): Promise<string> => {
      if (messageId === undefined) return post({ ...part, body: added }, context);
      change(context.to, messageId, ({ text }) => ({ text: text + added }));
      return messageId;
    };

    const optional: Required<Pick<Adapter, (typeof methods)[number]>> = {
      edit: ({ messageId, buttonsOnly }, part, context) =>
        perform({ call: "edit", part, messageId }, context, () =>
          change(context.to, messageId, () => ({
            buttons: part.buttons,
            ...(!buttonsOnly && { text: part.body, linkPreview: part.linkPreview }),
          })),
        ),
      delete: (messageId, context) =>
        perform({ call: "delete", messageId }, context, () => log.delete(context.to, messageId)),
      react: (messageId, emoji, context) =>
        perform({ call: "react", messageId }, context, () =>
          change(context.to, messageId, ({ reactions = [] }) => ({
            reactions: [...new Set([...reactions, emoji])],
          })),
        ),
      draft: (part, context, growth) =>
        perform(
          { call: "draft", part, ...(growth && { growth }) },
          context,
          async () => growth && { messageIds: [await grow(part, context, growth)] },
        ),
      status: (status, context) =>
        perform({ call: "status", status }, context, () => {
          statuses.set(JSON.stringify([context.to, context.thread]), status ?? undefined);
        }),
      typing: async (shown) => activity.push(shown),
    };
    return {
      capabilities: { ...USUAL, ...capabilities },
      render,
      send: (part, context) =>
        perform({ call: "send", part }, context, async () => ({
          messageIds: [idByKey.get(context.key) ?? (await post(part, context))],
        })),
      ...Object.fromEntries(methods.map((method) => [method, optional[method]])),
    };
  };

  return {
    ...defineChannel({ name: "mock", extras, create: (_, { clock }) => create(clock) })(common),
    attempts,
    activity,
    fail,
    messages: (to) => log.list(to),
    texts: (to) => log.list(to).map(({ text }) => text),
    statusOf: (to, thread) => statuses.get(JSON.stringify([String(to), thread])),
    remove: (to, messageId) => void log.delete(String(to), messageId),
  };
}
