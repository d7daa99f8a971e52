import {
  type Adapter,
  type Block,
  type CallContext,
  type Clock,
  type EditTarget,
  type Format,
  type Part,
  type Rendered,
  SendError,
  type SendResult,
} from "replywire";
import { capabilities } from "./capabilities.js";
import { codeOf } from "./classify-error.js";
import type { Connection } from "./connection.js";
import { blame, blocksOf } from "./content.js";
import { Conversations } from "./conversations.js";
import { emojiName } from "./emoji.js";
import type { SlackMentions } from "./mentions.js";
import { render, type SlackBody } from "./render.js";
import { beforeSharing, shareFiles } from "./share-files.js";

/** Slack as a channel. A message's id is its `ts`. */
export class SlackAdapter implements Adapter<SlackBody> {
  readonly capabilities = capabilities;
  readonly #conversations = new Conversations();
  readonly #connect: () => Promise<Connection>;
  readonly #mentions: SlackMentions | undefined;
  readonly #clock: Clock;
  #connection: Promise<Connection> | undefined;

  constructor(connect: () => Promise<Connection>, mentions: SlackMentions | undefined, clock: Clock) {
    this.#connect = connect;
    this.#mentions = mentions;
    this.#clock = clock;
  }

  render(blocks: readonly Block[], format: Format): Rendered<SlackBody> {
    return render(blocks, format, this.#mentions);
  }

  async send(part: Part<SlackBody>, context: CallContext): Promise<SendResult> {
    // Slack has no quotes and no threads within threads: an answer joins a thread, or starts one.
    const thread = context.thread ?? part.replyTo;
    try {
      return await (part.media.length > 0
        ? this.#share(part, thread, context)
        : this.#post(part, thread, context));
    } catch (error) {
      if (!(error instanceof SendError)) throw error;
      // What was meant for a thread must not fall back to the whole channel.
      if (error.refused === "reply" && context.thread !== undefined) throw rejection(error);
      throw blame(error, part);
    }
  }

  async edit({ messageId }: EditTarget, part: Part<SlackBody>, context: CallContext): Promise<void> {
    // Blocks that are left out would stay, and an edit's default `parse` turns "@channel" into a mention.
    const content = {
      text: part.body.text,
      blocks: JSON.stringify(blocksOf(part)),
      mrkdwn: false,
      parse: "none",
    };
    await this.#callIn(context, "chat.update", { ts: messageId, ...content }).catch((error: SendError) => {
      throw blame(error, part);
    });
  }

  async delete(messageId: string, context: CallContext): Promise<void> {
    await this.#callIn(context, "chat.delete", { ts: messageId }).catch((error: SendError) => {
      if (codeOf(error) !== "message_not_found") throw error;
    });
  }

  async react(messageId: string, emoji: string, context: CallContext): Promise<void> {
    const name = emojiName(emoji);
    if (!name) throw new SendError("Slack's name for this emoji is not known.", { kind: "unsupported" });
    await this.#callIn(context, "reactions.add", { timestamp: messageId, name }).catch((error: SendError) => {
      // With no message to react to, the emoji is not worth sending as text either.
      if (error.refused === "message") throw rejection(error);
      if (codeOf(error) !== "already_reacted") throw error;
    });
  }

  async check(signal: AbortSignal): Promise<string> {
    const api = await this.#api;
    const { user, team } = await api.call<{ user: string; team: string }>("auth.test", {}, signal);
    return `@${user} in ${team}`;
  }

  async close(): Promise<void> {
    const api = await this.#connection?.catch(() => undefined);
    await api?.close();
  }

  async #post(
    part: Part<SlackBody>,
    thread: string | undefined,
    { to, signal }: CallContext,
  ): Promise<SendResult> {
    const api = await this.#api;
    const blocks = blocksOf(part);
    const params = {
      channel: to,
      thread_ts: thread,
      text: part.body.text,
      // As a string, which the SDK does not walk through for its log.
      blocks: blocks.length > 0 ? JSON.stringify(blocks) : undefined,
      mrkdwn: false,
      unfurl_links: part.linkPreview,
      unfurl_media: part.linkPreview,
    };
    const { ts, channel } = await api.call<{ ts?: string; channel?: string }>(
      "chat.postMessage",
      params,
      signal,
    );
    this.#conversations.learn(to, channel);
    return { messageIds: ts ? [ts] : [] };
  }

  async #share(
    { media }: Part<SlackBody>,
    thread: string | undefined,
    context: CallContext,
  ): Promise<SendResult> {
    const api = await this.#api;
    const { signal } = context;
    const channel_id = await this.#conversations.idOf(api, context).catch(beforeSharing);
    return shareFiles(media, { channel_id, thread_ts: thread }, { api, clock: this.#clock, signal });
  }

  async #callIn(context: CallContext, method: string, params: Record<string, unknown>): Promise<void> {
    const api = await this.#api;
    await api.call(
      method,
      { channel: await this.#conversations.idOf(api, context), ...params },
      context.signal,
    );
  }

  open(): Promise<unknown> {
    return this.#api;
  }

  get #api(): Promise<Connection> {
    return (this.#connection ??= this.#connect());
  }
}

function rejection({ message }: Error): SendError {
  return new SendError(message, { kind: "rejected" });
}
