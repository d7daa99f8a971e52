import { randomUUID } from "node:crypto";
import { type ChannelContext, type ChannelPlugin, defineChannel, UsageError } from "replywire";
import { check, fields, identifier, positive } from "replywire/schemas";
import * as v from "valibot";
import { choiceSchema, withChoice } from "./choice.js";
import { Conversations } from "./conversations.js";
import { checkCanvasFolder } from "./http/canvas.js";
import { Handler } from "./http/handler.js";
import type { WebEvent, WebMessage } from "./message.js";
import { DEFAULT_TTL_MS, optionsSchema, type WebOptions } from "./options.js";
import { eraseOldMessages } from "./retention.js";
import { createSender, type Sender } from "./sender.js";
import { readerOf, Signer } from "./signer.js";

/** Something that the user wrote. Its text is Markdown, in which nothing is a directive. */
export interface UserMessage {
  readonly text: string;
  /** Unique within the conversation. Adding it again changes nothing. Default: a random one. */
  readonly id?: string | number;
  readonly replyTo?: string | number | null;
  readonly thread?: string | number | null;
}

/** The web channel, as `engine.adapter(name)` gives it. A conversation is a target's `to`. */
export interface WebAdapter extends Sender {
  /** Serves history, events, attachments, canvas documents and the element's script, under any prefix. */
  readonly fetch: (request: Request) => Promise<Response>;
  /** Checks that `canvasDir` can be read, and says who may read conversations over HTTP. */
  check(): Promise<string>;
  /** The latest `limit` messages (default 100), oldest first. `before` is the id of a message to stop short of. */
  history(
    conversation: string | number,
    options?: { limit?: number; before?: string },
  ): Promise<WebMessage[]>;
  /** Hears what happens from now on, on any worker. The function returned stops listening. */
  subscribe(conversation: string | number, listener: (event: WebEvent) => unknown): () => void;
  /** Shows the user's own message, so that a reply can quote it. Use its id as `currentMessageId`. */
  addUserMessage(conversation: string | number, message: string | UserMessage): Promise<{ id: string }>;
  /**
   * Records a press or a vote, which every page then shows in place of asking. Throws a `UsageError` if the
   * message is not in the conversation, or does not offer this choice.
   */
  markChosen(
    conversation: string | number,
    messageId: string | number,
    choice: { value: string } | { options: readonly string[] },
  ): Promise<void>;
  /** A credential that reads this conversation alone, for `ttlMs` (default one hour). Needs `tokens: true`. */
  createToken(
    conversation: string | number,
    options?: { ttlMs?: number },
  ): Promise<{ token: string; expiresAt: number }>;
}

const messageId = v.pipe(
  identifier,
  v.regex(/^[^\p{Cc}\p{Cs}]{1,256}$/u, "expected at most 256 printable characters"),
);
const userMessageSchema = fields({
  text: v.pipe(v.string(), v.regex(/\S/, "must not be blank")),
  id: v.optional(messageId),
  replyTo: v.nullish(identifier),
  thread: v.nullish(identifier),
});
const historySchema = fields({ limit: v.optional(positive, 100), before: v.optional(messageId) });
const tokenSchema = fields({ ttlMs: v.optional(positive, DEFAULT_TTL_MS) });

/** The channel for your own pages. It keeps messages in the engine's store, and serves them over HTTP. */
export const web: ChannelPlugin<WebOptions, WebAdapter> = defineChannel<
  WebOptions,
  WebOptions,
  string,
  WebAdapter
>({
  name: "web",
  options: optionsSchema,
  create,
});

function create(options: WebOptions, context: ChannelContext): WebAdapter {
  const conversations = new Conversations(context);
  const sender = createSender(conversations, context);
  const handler = new Handler(options, conversations, context);
  context.onForget((to) => conversations.forget(to));
  if (options.keepForMs) eraseOldMessages(options.keepForMs, context);

  return {
    ...sender,
    fetch: (request) => handler.fetch(request),

    async check() {
      if (typeof options.canvasDir === "string") await checkCanvasFolder(options.canvasDir);
      return options.authorize || options.tokens
        ? "open to readers with credentials"
        : "closed to browsers until it has authorize or tokens: true";
    },

    async history(conversation, given = {}) {
      const archive = conversations.archive(checkConversation(conversation));
      const { limit, before } = check(historySchema, given, "Invalid options for history");
      const end = before === undefined ? undefined : await archive.get(before);
      if (before !== undefined && !end)
        throw new UsageError("history's before must be the id of a message that is in the conversation.");
      return (await archive.page(limit, end?.position)).map(({ message }) => message);
    },

    subscribe(conversation, listener) {
      if (typeof listener !== "function") throw new UsageError("subscribe needs a function to call.");
      const { feed, release } = conversations.follow(checkConversation(conversation));
      const stop = feed.listen(async ({ event }) => {
        try {
          await listener(event);
        } catch (error) {
          context.logger.error({ err: error }, "A listener to a web conversation failed");
        }
      });
      return () => {
        stop();
        release();
      };
    },

    async addUserMessage(conversation, given) {
      const input = typeof given === "string" ? { text: given } : given;
      const {
        id = randomUUID(),
        text,
        replyTo,
        thread,
      } = check(userMessageSchema, input, "Invalid user message");
      const message: WebMessage = {
        id,
        role: "user",
        replyTo: replyTo ?? null,
        content: [{ type: "text", text }],
        thread: thread ?? undefined,
      };
      await conversations.write(checkConversation(conversation), (archive) => archive.add({ message }));
      return { id };
    },

    async markChosen(conversation, givenId, given) {
      const id = check(messageId, givenId, "Invalid message id");
      const choice = check(choiceSchema, given, "Invalid choice");
      const isFound = await conversations.write(checkConversation(conversation), (archive) =>
        archive.update(id, ({ message }) => withChoice(message, choice)),
      );
      if (!isFound) throw new UsageError("markChosen needs the id of a message that is in the conversation.");
    },

    async createToken(conversation, given = {}) {
      if (!options.tokens)
        throw new UsageError(
          `The ${context.name} channel accepts no tokens. Give it the option tokens: true.`,
        );
      const expiresAt =
        context.clock.now() + check(tokenSchema, given, "Invalid options for createToken").ttlMs;
      const signer = await Signer.open(context);
      const to = checkConversation(conversation);
      const subject = readerOf(to, await conversations.archive(to).forgottenAt());
      return { token: signer.sign(subject, expiresAt), expiresAt };
    },

    close() {
      handler.close();
      sender.close();
      conversations.close();
    },
  };
}

function checkConversation(conversation: string | number): string {
  return check(identifier, conversation, "Invalid conversation");
}
