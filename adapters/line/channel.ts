import { type Adapter, type ChannelPlugin, defineChannel, SendError } from "replywire";
import { bearer, httpClient } from "replywire/http";
import { capabilitiesFor } from "./capabilities.js";
import { errorTables } from "./errors.js";
import { extrasSchema, type LineOptions, optionsSchema } from "./options.js";
import { Sender } from "./sender.js";

/** LINE, as an official account. `to` is a user's, a group's or a room's id. */
export const line: ChannelPlugin<LineOptions, Adapter> = defineChannel({
  name: "line",
  options: optionsSchema,
  extras: extrasSchema,
  normalizeTarget: ({ to }) => ({ to, thread: undefined }),
  create({ token, apiUrl = "https://api.line.me/v2/bot", previewImageUrl, fetch }, context): Adapter {
    const api = httpClient(context, { ...errorTables, baseUrl: apiUrl, auth: bearer(token), fetch });
    const sender = new Sender(api, previewImageUrl);

    return {
      capabilities: capabilitiesFor(previewImageUrl !== undefined),
      send: (part, call) => sender.send(part, call),

      async typing(_activity, { to, signal }) {
        // Groups and rooms have no indicator.
        if (!to.startsWith("U")) return;
        await api.post("/chat/loading/start", {
          json: { chatId: to, loadingSeconds: 5 },
          harmless: true,
          signal,
        });
      },

      async check(signal) {
        const { displayName, basicId } = await api.get<Record<string, string | undefined>>("/info", {
          signal,
        });
        if (displayName === undefined)
          throw new SendError("The answer named no LINE account. Check apiUrl.", { kind: "rejected" });
        return basicId ? `${displayName} (${basicId})` : displayName;
      },
    };
  },
});
