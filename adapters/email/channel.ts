import { type Adapter, type ChannelContext, type ChannelPlugin, defineChannel } from "replywire";
import { withLowerCaseDomain } from "./addresses.js";
import { mailOf } from "./mail.js";
import { Mailer } from "./mailer.js";
import { type EmailOptions, extrasSchema, optionsSchema } from "./options.js";
import { type EmailBody, render } from "./render.js";

const MAX_FILE_BYTES = 18_000_000;
const MAX_FILES = 100;

/** Sends each reply, or each whole turn, as one mail. `to` is one address. It needs the package `nodemailer`. */
export const email: ChannelPlugin<EmailOptions, Adapter<EmailBody>> = defineChannel({
  name: "email",
  options: optionsSchema,
  extras: extrasSchema,
  normalizeTarget: ({ to, thread }) => ({ to: withLowerCaseDomain(to), thread }),
  create,
});

function create(options: EmailOptions, { proxy }: ChannelContext): Adapter<EmailBody> {
  const { from, transport, maxFileBytes = MAX_FILE_BYTES } = options;
  const file = { maxBytes: maxFileBytes, album: "mail" };
  let mailer: Mailer | undefined;
  const open = async (): Promise<Mailer> => (mailer ??= await Mailer.open(transport, proxy));

  return {
    capabilities: {
      maxLength: Infinity,
      streaming: "whole",
      subject: true,
      replies: "thread",
      media: {
        kinds: { image: file, animation: file, video: file, audio: file, document: file },
        maxCaptionLength: Infinity,
        maxAlbum: MAX_FILES,
        maxAlbumBytes: maxFileBytes,
      },
    },
    render,
    open,
    send: async (part, context) => (await open()).send(mailOf(part, context, options)),
    async check() {
      await (await open()).verify();
      return from;
    },
    close: () => mailer?.close(),
  };
}
