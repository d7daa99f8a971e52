import QuickLRU from "quick-lru";
import { type Adapter, type CallContext, type ChannelPlugin, defineChannel, SendError } from "replywire";
import { activityOf, textActivity } from "./activity.js";
import { CallOrder } from "./call-order.js";
import { capabilitiesFor } from "./capabilities.js";
import { Connector, splitThread } from "./connector.js";
import { extrasSchema, optionsSchema, type TeamsOptions } from "./options.js";
import { reactionId } from "./reactions.js";
import { renderTeams } from "./render.js";
import { requireStreams, Streams } from "./streams.js";

/** Microsoft Teams, as a bot. `to` is a conversation's id, and `thread` that of the post that began a thread. */
export const teams: ChannelPlugin<TeamsOptions, Adapter> = defineChannel({
  name: "teams",
  options: optionsSchema,
  extras: extrasSchema,
  normalizeTarget: splitThread,
  create(options, context): Adapter {
    const connector = new Connector(options, context);
    const streams = new Streams(connector);
    const order = new CallOrder();
    // A quote is part of a message's text, so each new text for that message must repeat it.
    const quotes = new QuickLRU<string, string>({ maxSize: 10_000 });
    const quotedBy = (id: string | undefined, { to }: CallContext) => quotes.get(`${to} ${id}`);
    const posted = (id: string | undefined, replyTo: string | undefined, { to }: CallContext) => {
      if (id !== undefined && replyTo !== undefined) quotes.set(`${to} ${id}`, replyTo);
      return { messageIds: id === undefined ? [] : [id] };
    };

    return {
      capabilities: capabilitiesFor(options.richMessages),
      render: renderTeams,

      async send(part, call) {
        const activity = await activityOf(part);
        return posted(await order.run(call, () => streams.post(activity, call)), part.replyTo, call);
      },

      async edit({ messageId, caption, endsDraft }, part, call) {
        // An image has no caption to change, and new text would take its place.
        if (caption)
          throw new SendError("An image on Teams has no caption.", {
            kind: "unsupported",
            refused: "message",
          });
        const activity = await activityOf({ ...part, replyTo: quotedBy(messageId, call) });
        await (endsDraft
          ? order.run(call, () => streams.finish(messageId, activity, call))
          : connector.replace(messageId, activity, call));
      },

      async draft({ format, replyTo: asked }, call, growth) {
        requireStreams(call);
        const { messageId, markdown: body } = growth!;
        const replyTo = messageId === undefined ? asked : quotedBy(messageId, call);
        const activity = textActivity({ body, format, replyTo });
        return posted(await order.run(call, () => streams.grow(messageId, activity, call)), replyTo, call);
      },

      async status(text, call) {
        requireStreams(call);
        return order.run(call, () => streams.setStatus(text, call));
      },

      delete: (messageId, call) => order.run(call, () => streams.discard(messageId, call)),
      react: async (messageId, emoji, call) => connector.react(messageId, reactionId(emoji), call),
      typing: (_activity, call) => connector.post({ type: "typing" }, call),

      async check() {
        await connector.token.get(context);
        return `app ${options.appId}`;
      },
    };
  },
});
