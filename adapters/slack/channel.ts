import {
  type Adapter,
  type CallContext,
  type ChannelPlugin,
  defineChannel,
  type DraftGrowth,
  type Part,
  SendError,
  type SendResult,
} from "replywire";
import { type Fields, tolerate } from "replywire/http";
import { SlackApi } from "./api.js";
import { capabilities } from "./capabilities.js";
import { blameButtons, blocksOf } from "./content.js";
import { Conversations } from "./conversations.js";
import { emojiName } from "./emoji.js";
import { blameMessage, doWithout, rejection } from "./errors.js";
import { extrasSchema, optionsSchema, type SlackOptions } from "./options.js";
import { render, type SlackBody } from "./render.js";
import { shareFiles } from "./share-files.js";
import { setStatus } from "./status.js";
import { Streams } from "./streams.js";

/** A Slack workspace, through one app's token. A message's id is its `ts`. */
export const slack: ChannelPlugin<SlackOptions, Adapter<SlackBody>> = defineChannel({
  name: "slack",
  options: optionsSchema,
  extras: extrasSchema,
  create(options, context): Adapter<SlackBody> {
    const api = new SlackApi(options, context);
    const conversations = new Conversations(api);
    const streams = new Streams(api, context.clock);

    async function post(part: Part<SlackBody>, { to, thread, signal }: CallContext): Promise<SendResult> {
      const form = {
        channel: to,
        thread_ts: thread,
        text: part.body.text,
        blocks: part.format === "plain" && !part.buttons ? undefined : blocksOf(part),
        mrkdwn: false,
        unfurl_links: part.linkPreview,
        unfurl_media: part.linkPreview,
      };
      const posted = await api.call<{ ts?: string; channel?: string }>("chat.postMessage", { form, signal });
      conversations.learn(to, posted.channel);
      return { messageIds: posted.ts ? [posted.ts] : [] };
    }

    async function share({ media }: Part<SlackBody>, call: CallContext): Promise<SendResult> {
      const where = { channel_id: await conversations.idOf(call), thread_ts: call.thread };
      return shareFiles(media, where, { api, clock: context.clock, signal: call.signal });
    }

    async function callIn(call: CallContext, method: string, fields: Fields): Promise<void> {
      const form = { channel: await conversations.idOf(call), ...fields };
      await api.call(method, { form, signal: call.signal });
    }

    async function draft(part: Part<SlackBody>, call: CallContext, growth?: DraftGrowth): Promise<unknown> {
      if (growth!.messageId) return streams.append(await conversations.idOf(call), growth!, call);
      const where = answering(part, call);
      return streams.start(await channelOfThread(where), growth!, where);
    }

    /** Slack has streams and statuses only in threads. */
    async function channelOfThread(call: CallContext): Promise<string> {
      if (call.thread === undefined) throw new SendError("This needs a thread.", { kind: "unsupported" });
      return conversations.idOf(call).catch((error: SendError) => Promise.reject(doWithout(error)));
    }

    return {
      capabilities: { ...capabilities, appendDrafts: options.drafts },
      draft: options.drafts ? draft : undefined,
      render: (blocks, format) => render(blocks, format, options.mentions),

      send(part, call) {
        const where = answering(part, call);
        const sending =
          part.media.length > 0
            ? share(part, where).catch((error: SendError) => Promise.reject(doWithout(error, "upload")))
            : post(part, where);
        return sending.catch((error: SendError) => {
          // What was meant for a thread must not fall back to the whole channel.
          if (error.refused === "reply" && call.thread !== undefined) throw rejection(error);
          throw blameButtons(error, part);
        });
      },

      async edit({ messageId: ts, endsDraft }, part, call) {
        if (endsDraft) await streams.stop(await conversations.idOf(call), ts, call).catch(blameMessage);
        // Plain text has a block too, as old blocks would otherwise stay and rich text gives way only to rich text.
        // An edit's default `parse` turns "@channel" into a mention.
        const content = { text: part.body.text, blocks: blocksOf(part), mrkdwn: false, parse: "none" };
        return callIn(call, "chat.update", { ts, ...content })
          .catch(blameMessage)
          .catch((error: SendError) => {
            throw blameButtons(error, part);
          });
      },

      delete(ts, call) {
        return callIn(call, "chat.delete", { ts }).catch(tolerate("message_not_found"));
      },

      async react(timestamp, emoji, call) {
        const name = emojiName(emoji);
        if (!name) throw new SendError("Slack's name for this emoji is not known.", { kind: "unsupported" });
        await callIn(call, "reactions.add", { timestamp, name }).catch((error: SendError) => {
          // With no message to react to, the emoji is not worth sending as text either.
          if (error.refused === "message") throw rejection(error);
          if (error.code !== "already_reacted") throw error;
        });
      },

      status: async (text, call) => setStatus(api, await channelOfThread(call), text, call),

      async check(signal) {
        const request = { form: {}, harmless: true, signal };
        const { user, team } = await api.call<{ user: string; team: string }>("auth.test", request);
        return `@${user} in ${team}`;
      },
    };
  },
});

/** Slack has no quotes and no threads within threads: an answer joins a thread, or starts one. */
function answering({ replyTo }: Part<SlackBody>, call: CallContext): CallContext {
  return { ...call, thread: call.thread ?? replyTo };
}
