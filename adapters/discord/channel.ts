import { type Adapter, type CallContext, type ChannelPlugin, defineChannel, SendError } from "replywire";
import { requirePeer } from "replywire/schemas";
import { capabilitiesFor } from "./capabilities.js";
import { Client } from "./client.js";
import { allowedMentions, editedMessage, newMessage } from "./message.js";
import { type DiscordOptions, optionsSchema } from "./options.js";
import { uploadsOf } from "./uploads.js";
import { renderDiscord } from "./writer.js";

/** Discord, as a bot. `to` is a channel's id, and `thread` a thread's. It needs `@discordjs/rest`. */
export const discord: ChannelPlugin<DiscordOptions, Adapter> = defineChannel({
  name: "discord",
  options: optionsSchema,
  create(options, context): Adapter {
    requirePeer("@discordjs/rest");
    const client = new Client(options, context);
    const mentions = allowedMentions(options.mentions);

    return {
      capabilities: capabilitiesFor(options.maxFileBytes),
      render: renderDiscord,

      async send(part, call) {
        const channel = channelOf(call);
        const { files, attachments, notices } = await uploadsOf(part.media);
        const body = newMessage(part, `${channel} ${call.key}`, mentions, attachments);
        const { id } = await client.request("send", { channel, part, body, files }, call.signal);
        if (id === undefined)
          throw new SendError("Discord's answer named no message.", { kind: "uncertain" });
        return { messageIds: [id], notices };
      },

      async edit({ messageId }, part, call) {
        const body = editedMessage(part, mentions);
        await client.request("edit", { channel: channelOf(call), messageId, part, body }, call.signal);
      },

      async delete(messageId, call) {
        await client.request("delete", { channel: channelOf(call), messageId }, call.signal);
      },

      async react(messageId, emoji, call) {
        await client.request("react", { channel: channelOf(call), messageId, emoji }, call.signal);
      },

      async typing(_activity, call) {
        await client.request("typing", { channel: channelOf(call) }, call.signal);
      },

      async check(signal) {
        const { username } = await client.request("check", {}, signal);
        if (username === undefined)
          throw new SendError("The answer named no Discord user. Check apiUrl.", { kind: "rejected" });
        return `@${username}`;
      },

      open: () => client.open(),
      close: () => client.close(),
    };
  },
});

/** A thread is a channel of its own. */
function channelOf({ to, thread }: CallContext): string {
  return thread ?? to;
}
