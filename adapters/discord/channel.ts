import { type Adapter, type CallContext, type ChannelPlugin, defineChannel, SendError } from "replywire";
import { httpClient, type HttpRequest, tolerate } from "replywire/http";
import { withFiles } from "./attachments.js";
import { Buckets } from "./buckets.js";
import { capabilitiesFor } from "./capabilities.js";
import { Destinations } from "./destinations.js";
import { blameMedia, errorTables, MISSING_PERMISSIONS, UNKNOWN_MESSAGE } from "./errors.js";
import { allowedMentions, editedMessage, newMessage } from "./message.js";
import { type DiscordOptions, extrasSchema, optionsSchema } from "./options.js";
import { channelPath, messagePath, reactionPath } from "./paths.js";
import { renderDiscord } from "./render.js";

/** Discord, as a bot. `to` is a channel's id, or with `extras.dm` a user's, and `thread` a thread's. */
export const discord: ChannelPlugin<DiscordOptions, Adapter> = defineChannel({
  name: "discord",
  options: optionsSchema,
  extras: extrasSchema,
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
    const destinations = new Destinations(api);
    const inBucket = (route: string, channel: string, { signal }: CallContext): HttpRequest => ({
      signal,
      onAnswer: buckets.enter(`${route} ${channel}`),
    });

    return {
      capabilities: capabilitiesFor(options.maxFileBytes),
      render: renderDiscord,

      async send(part, call) {
        const channel = await destinations.channelOf(call);
        const message = await newMessage(part, `${channel} ${call.key}`, mentions);
        const request = { ...inBucket("send", channel, call), ...withFiles(message, part.media) };
        const posting = api.post<{ id?: string }>(`${channelPath(channel)}/messages`, request);
        const { id } = await (part.media.length > 0 || part.poll ? posting.catch(blameMedia) : posting);
        if (id === undefined)
          throw new SendError("Discord's answer named no message.", { kind: "uncertain" });
        return { messageIds: [id] };
      },

      async edit(target, part, call) {
        const channel = await destinations.channelOf(call);
        const json = editedMessage(target, part, mentions);
        await api.patch(messagePath(channel, target.messageId), { ...inBucket("edit", channel, call), json });
      },

      async delete(messageId, call) {
        const channel = await destinations.channelOf(call);
        await api
          .delete(messagePath(channel, messageId), inBucket("delete", channel, call))
          .catch(tolerate(UNKNOWN_MESSAGE));
      },

      async react(messageId, emoji, call) {
        const channel = await destinations.channelOf(call);
        const path = reactionPath(channel, messageId, emoji);
        await api.put(path, inBucket("react", channel, call)).catch((error: SendError) => {
          const { code, message } = error;
          // The emoji can go as text where reactions are not allowed, but is not worth that if the message is gone.
          if (code === MISSING_PERMISSIONS) throw new SendError(message, { kind: "unsupported", code });
          throw code === UNKNOWN_MESSAGE ? new SendError(message, { kind: "rejected", code }) : error;
        });
      },

      async typing(_activity, call) {
        const channel = await destinations.channelOf(call);
        // Its bucket is not tracked, as waiting for it would hold up the conversation's messages.
        await api.post(`${channelPath(channel)}/typing`, { harmless: true, signal: call.signal });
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
