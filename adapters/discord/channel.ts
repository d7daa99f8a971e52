import { type Adapter, type CallContext, type ChannelPlugin, defineChannel, SendError } from "replywire";
import { httpClient, type HttpRequest } from "replywire/http";
import { withFiles } from "./attachments.js";
import { Buckets } from "./buckets.js";
import { capabilitiesFor } from "./capabilities.js";
import { blameMedia, errorTables, MISSING_PERMISSIONS, UNKNOWN_MESSAGE } from "./errors.js";
import { allowedMentions, editedMessage, newMessage } from "./message.js";
import { type DiscordOptions, optionsSchema } from "./options.js";
import { channelOf, channelPath, messagePath, reactionPath } from "./paths.js";
import { renderDiscord } from "./render.js";

/** Discord, as a bot. `to` is a channel's id, and `thread` a thread's. */
export const discord: ChannelPlugin<DiscordOptions, Adapter> = defineChannel({
  name: "discord",
  options: optionsSchema,
  create({ token, apiUrl = "https://discord.com/api", fetch, ...options }, context): Adapter {
    const api = httpClient(context, {
      ...errorTables,
      baseUrl: apiUrl.replace(/(?:\/v10)?$/, "/v10"),
      auth: `Bot ${token}`,
      // Cloudflare blocks a request whose agent is not in this form.
      headers: { "user-agent": "DiscordBot (replywire, 0.2)" },
      fetch,
    });
    const mentions = allowedMentions(options.mentions);
    const buckets = new Buckets(context.clock);
    const inBucket = (route: string, call: CallContext): HttpRequest => ({
      signal: call.signal,
      onAnswer: buckets.enter(`${route} ${channelOf(call)}`),
    });

    return {
      capabilities: capabilitiesFor(options.maxFileBytes),
      render: renderDiscord,

      async send(part, call) {
        const message = await newMessage(part, `${channelOf(call)} ${call.key}`, mentions);
        const request = { ...inBucket("send", call), ...withFiles(message, part.media) };
        const posting = api.post<{ id?: string }>(`${channelPath(call)}/messages`, request);
        const { id } = await (part.media.length > 0 || part.poll ? posting.catch(blameMedia) : posting);
        if (id === undefined)
          throw new SendError("Discord's answer named no message.", { kind: "uncertain" });
        return { messageIds: [id] };
      },

      async edit(target, part, call) {
        const json = editedMessage(target, part, mentions);
        await api.patch(messagePath(call, target.messageId), { ...inBucket("edit", call), json });
      },

      async delete(messageId, call) {
        await api.delete(messagePath(call, messageId), inBucket("delete", call)).catch((error: SendError) => {
          if (error.code !== UNKNOWN_MESSAGE) throw error;
        });
      },

      async react(messageId, emoji, call) {
        const path = reactionPath(call, messageId, emoji);
        await api.put(path, inBucket("react", call)).catch((error: SendError) => {
          const { code, message } = error;
          // The emoji can go as text where reactions are not allowed, but is not worth that if the message is gone.
          if (code === MISSING_PERMISSIONS) throw new SendError(message, { kind: "unsupported", code });
          throw code === UNKNOWN_MESSAGE ? new SendError(message, { kind: "rejected", code }) : error;
        });
      },

      async typing(_activity, call) {
        // In no bucket: a wait holds the whole conversation, and an indicator is not worth that.
        await api.post(`${channelPath(call)}/typing`, { harmless: true, signal: call.signal });
      },

      async check(signal) {
        const { username } = await api.get<{ username?: string }>("/users/@me", { signal });
        if (username === undefined)
          throw new SendError("The answer named no Discord user. Check apiUrl.", { kind: "rejected" });
        return `@${username}`;
      },
    };
  },
});
