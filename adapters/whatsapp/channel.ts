import {
  type Adapter,
  type Attachment,
  type CallContext,
  type ChannelPlugin,
  defineChannel,
  type Part,
  type ReadsCallbacks,
  SendError,
} from "replywire";
import { httpClient } from "replywire/http";
import { whatsappChallenge, whatsappReports } from "./callback.js";
import { capabilities, uploadType } from "./capabilities.js";
import { errorTables } from "./errors.js";
import { content, mediaContent, templateContent, textContent } from "./message.js";
import { extrasSchema, optionsSchema, type WhatsAppExtras, type WhatsAppOptions } from "./options.js";
import { addressOf, normalizeRecipient } from "./recipient.js";
import { renderWhatsApp } from "./render.js";

/** The WhatsApp channel's adapter. It reads callbacks if it has an `appSecret`. */
export type WhatsAppAdapter = Adapter & ReadsCallbacks;

const PRODUCT = { messaging_product: "whatsapp" };

/** WhatsApp, through Meta's Cloud API. `to` is a phone number, a user id or a group id. */
export const whatsapp: ChannelPlugin<WhatsAppOptions, WhatsAppAdapter> = defineChannel({
  name: "whatsapp",
  options: optionsSchema,
  extras: extrasSchema,
  normalizeTarget: ({ to }) => ({ to: normalizeRecipient(to), thread: undefined }),
  create(options, context): WhatsAppAdapter {
    const {
      phoneNumberId,
      appSecret,
      apiUrl = "https://graph.facebook.com/v25.0",
      listLabel = "Choose",
    } = options;
    const api = httpClient(context, {
      ...errorTables,
      baseUrl: apiUrl,
      auth: `Bearer ${options.token}`,
      fetch: options.fetch,
    });
    const messages = `/${phoneNumberId}/messages`;

    async function upload(file: Attachment, { signal }: CallContext): Promise<string> {
      const type = uploadType(file.mimeType);
      const multipart = {
        ...PRODUCT,
        type,
        file: { name: file.name, size: file.size, mimeType: type, open: () => file.open() },
      };
      const { id } = await api
        .post<{ id?: string }>(`/${phoneNumberId}/media`, { multipart, harmless: true, signal })
        .catch((error: SendError) => {
          if (error.kind !== "unsupported" || error.refused) throw error;
          throw new SendError(error.message, { ...error, refused: "media" });
        });
      if (!id) throw new SendError("WhatsApp's answer named no file.", { kind: "transient" });
      return id;
    }

    async function contentOf(part: Part, call: CallContext): Promise<object> {
      const [file] = part.media;
      if (file) return mediaContent(file, await upload(file, call), part.body);
      const { template }: WhatsAppExtras = call.extras ?? {};
      return template && part.blocks.length === 0 ? templateContent(template) : textContent(part, listLabel);
    }

    return {
      capabilities,
      render: renderWhatsApp,

      async send(part, call) {
        const quote = part.replyTo && { context: { message_id: part.replyTo } };
        const json = { ...PRODUCT, ...addressOf(call.to), ...quote, ...(await contentOf(part, call)) };
        const answer = await api.post<{ messages?: { id?: string }[] }>(messages, {
          json,
          signal: call.signal,
        });
        const id = answer.messages?.[0]?.id;
        if (!id) throw new SendError("WhatsApp's answer named no message.", { kind: "uncertain" });
        return { messageIds: [id] };
      },

      async react(messageId, emoji, { to, signal }) {
        const json = {
          ...PRODUCT,
          ...addressOf(to),
          ...content("reaction", { message_id: messageId, emoji }),
        };
        // A message has one reaction of ours, so a second try doubles nothing.
        await api.post(messages, { json, harmless: true, signal });
      },

      async typing(_activity, { currentMessageId, signal }) {
        // The indicator exists only as part of marking one of the person's messages as read.
        if (currentMessageId === undefined || options.typing === false) return;
        const json = {
          ...PRODUCT,
          status: "read",
          message_id: currentMessageId,
          typing_indicator: { type: "text" },
        };
        await api.post(messages, { json, harmless: true, signal });
      },

      async check(signal) {
        const { verified_name: name, display_phone_number: number } = await api.get<Record<string, string>>(
          `/${phoneNumberId}`,
          { signal },
        );
        if (!number)
          throw new SendError("The answer named no phone number. Check phoneNumberId.", { kind: "rejected" });
        return name ? `${name} (${number})` : number;
      },

      ...(appSecret && {
        readCallback({ method, query, headers, body }) {
          if (method === "GET") {
            const answer = whatsappChallenge(query, options);
            return answer === undefined ? undefined : { reports: [], answer };
          }
          const signature = headers.get("x-hub-signature-256");
          const reports = whatsappReports({ body, signature }, { appSecret, phoneNumberId });
          return reports && { reports, answer: "" };
        },
      }),
    };
  },
});
