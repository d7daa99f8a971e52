import { type Adapter, type ChannelPlugin, defineChannel, type Notice } from "replywire";
import { bearer, httpClient, tolerate } from "replywire/http";
import { capabilities } from "./capabilities.js";
import { editContent, fileContent, MESSAGE, POLL, pollContent, relationOf, textContent } from "./content.js";
import { errorTables } from "./errors.js";
import { Homeserver } from "./homeserver.js";
import { type MatrixOptions, optionsSchema } from "./options.js";
import { type MatrixText, renderMatrix } from "./render.js";

const NOT_SILENT: Notice = {
  code: "silent-ignored",
  message: "Matrix cannot deliver a file or a poll without a notification.",
};

/** Matrix, in rooms without encryption. `to` is a room's id or alias, and `thread` the id of a thread's root. */
export const matrix: ChannelPlugin<MatrixOptions, Adapter<MatrixText>> = defineChannel({
  name: "matrix",
  options: optionsSchema,
  create({ homeserver: baseUrl, token, fetch }, context): Adapter<MatrixText> {
    const api = httpClient(context, { ...errorTables, baseUrl, auth: bearer(token), fetch });
    const server = new Homeserver(api, context.clock);

    return {
      capabilities,
      render: renderMatrix,

      async send({ body, media: [file], poll, replyTo, silent }, call) {
        let content: object;
        if (poll) content = pollContent(poll);
        else if (file) content = fileContent(file, await server.upload(file, call), body);
        else content = textContent(body, silent);
        const related = { ...content, "m.relates_to": relationOf(replyTo, call) };
        const id = await server.post(poll ? POLL : MESSAGE, related, call);
        return { messageIds: [id], notices: silent && (file || poll) ? [NOT_SILENT] : undefined };
      },

      async edit({ messageId }, { body }, call) {
        const original = await server.editable(messageId, call);
        await server.post(MESSAGE, editContent(messageId, original, body), call);
      },

      delete: (messageId, call) => server.redact(messageId, call),

      async react(messageId, key, call) {
        const content = { "m.relates_to": { rel_type: "m.annotation", event_id: messageId, key } };
        await server.post("m.reaction", content, call).catch(tolerate("M_DUPLICATE_ANNOTATION"));
      },

      typing: (_activity, call) => server.showTyping(call),
      check: (signal) => server.whoami(signal),
    };
  },
});
