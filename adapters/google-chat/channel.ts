import {
  type Adapter,
  type CallContext,
  type ChannelPlugin,
  defineChannel,
  type Refused,
  SendError,
} from "replywire";
import { httpClient, tolerate } from "replywire/http";
import { capabilities } from "./capabilities.js";
import { errorTables, NOT_FOUND } from "./errors.js";
import { contentOf, imageCards } from "./message.js";
import { messagePath, normalizeTarget, spacePath, threadOf } from "./names.js";
import { type GoogleChatOptions, optionsSchema } from "./options.js";
import { renderGoogleChat } from "./render.js";
import { serviceAccountToken } from "./token.js";

interface Message {
  readonly name?: string;
  readonly createTime?: string;
  readonly lastUpdateTime?: string;
}

/** Google Chat, as an app. `to` is a space's name, and `thread` a thread's name or a key of your own. */
export const googleChat: ChannelPlugin<GoogleChatOptions, Adapter> = defineChannel({
  name: "google-chat",
  options: optionsSchema,
  normalizeTarget,
  create(options, context): Adapter {
    const { apiUrl = "https://chat.googleapis.com", buttonFunction = "replywire", fetch } = options;
    const auth = serviceAccountToken(options, context);
    const api = httpClient(context, { ...errorTables, baseUrl: `${apiUrl}/v1`, auth, fetch });

    /** A quote must say exactly when its message last changed. */
    async function quoteOf(replyTo: string, call: CallContext): Promise<object> {
      const path = messagePath(call, replyTo, "reply");
      const quoted = await api.get<Message>(path, { signal: call.signal }).catch(outOfReach("reply"));
      return { name: quoted.name, lastUpdateTime: quoted.lastUpdateTime ?? quoted.createTime };
    }

    return {
      capabilities,
      render: renderGoogleChat,

      async send(part, call) {
        const thread = threadOf(call);
        const json = {
          ...contentOf(part, buttonFunction),
          cardsV2: imageCards(part.media),
          thread,
          quotedMessageMetadata: part.replyTo === undefined ? undefined : await quoteOf(part.replyTo, call),
        };
        const query = {
          requestId: `${call.to.slice("spaces/".length)}-${call.key}`,
          // Without it the thread is ignored.
          messageReplyOption: thread && "REPLY_MESSAGE_FALLBACK_TO_NEW_THREAD",
          "createMessageNotificationOptions.notificationType": part.silent
            ? "NOTIFICATION_TYPE_SILENT"
            : undefined,
        };
        const { name } = await api.post<Message>(`${spacePath(call)}/messages`, {
          json,
          query,
          signal: call.signal,
        });
        if (name === undefined)
          throw new SendError("Google Chat's answer named no message.", { kind: "uncertain" });
        return { messageIds: [name] };
      },

      async edit({ messageId, buttonsOnly }, part, call) {
        const json = contentOf(part, buttonFunction);
        const query = { updateMask: buttonsOnly ? "accessory_widgets" : "text,accessory_widgets" };
        await api
          .patch(messagePath(call, messageId, "message"), { json, query, signal: call.signal })
          .catch(outOfReach("message"));
      },

      async delete(messageId, call) {
        await api
          .delete(messagePath(call, messageId, "message"), { signal: call.signal })
          .catch(tolerate(NOT_FOUND));
      },

      async check(signal) {
        await api.get("/spaces", { query: { pageSize: 1 }, signal });
        return options.credentials.client_email;
      },
    };
  },
});

/** A message that is gone, or is not the app's to touch, says nothing about the space. */
function outOfReach(refused: Refused): (error: SendError) => never {
  return (error) => {
    const isAboutMessage = error.kind === "rejected" || (error.kind === "unsupported" && refused === "reply");
    if (!isAboutMessage || error.scope === "account") throw error;
    throw new SendError(error.message, { kind: "unsupported", refused, code: error.code });
  };
}
