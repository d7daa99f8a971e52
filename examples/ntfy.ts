// A channel plugin that sends each message as a push notification through ntfy: https://docs.ntfy.sh/publish
import { defineChannel, renderPlain } from "replywire";
import { httpClient } from "replywire/http";
import { z } from "zod";

/** The priority at which a phone neither rings nor buzzes. */
const LOW = 2;

export const ntfy = defineChannel({
  name: "ntfy",
  options: z.strictObject({ server: z.url({ protocol: /^https?$/ }), token: z.string() }),
  create({ server, token }, context) {
    const api = httpClient(context, { platform: "ntfy", baseUrl: server, auth: `Bearer ${token}` });
    return {
      // Each message is a notification, so a stream waits for its end.
      capabilities: { maxLength: 4000, streaming: "off", subject: true, silent: true },
      render(blocks) {
        const body = renderPlain(blocks);
        // ntfy counts bytes, and makes a file of a longer message.
        return { body, length: Buffer.byteLength(body) };
      },
      async send({ body: message, subject: title, silent }, { to: topic, signal }) {
        const json = { topic, message, title, priority: silent ? LOW : undefined };
        const { id } = await api.post<{ id: string }>("/", { json, signal });
        return { messageIds: [id] };
      },
    };
  },
});
