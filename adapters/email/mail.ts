import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { domainToASCII } from "node:url";
import type { SendMailOptions } from "nodemailer";
import { type Attachment, type CallContext, type Part, SendError } from "replywire";
import { isAddress, type Mailbox, mailboxOf, messageIdIn } from "./addresses.js";
import type { EmailExtras, EmailOptions } from "./options.js";
import { type EmailBody, pageOf } from "./render.js";

/** What nodemailer is given. */
export type Mail = SendMailOptions & { readonly messageId: string; readonly to: Mailbox };

/** What every mail program draws. Any other image is attached. */
const DRAWN = /^image\/(?:png|jpeg|gif)$/;
/** The start of a text's first line, up to the end of a word where there is one. */
const OPENING = /^.{1,70}(?=\s|$)|^.{1,70}/u;

/** The mail that stands for one part. */
export function mailOf(part: Part<EmailBody>, context: CallContext, options: EmailOptions): Mail {
  const { to, key, signal } = context;
  if (!isAddress(to)) {
    throw new SendError(
      `${JSON.stringify(to)} is not one email address, such as ada@example.com. Name others in extras.cc or extras.bcc.`,
      { kind: "rejected" },
    );
  }
  const { cc = [], bcc = [], references = [] } = (context.extras ?? {}) as EmailExtras;
  const from = mailboxOf(options.from)!;
  const domain = domainToASCII(from.address.split("@")[1]!);
  const answered = answeredBy(part, context);
  // A thread that is named in the host's own way gets the same made-up root in each of its mails.
  const root =
    context.thread && (messageIdIn(context.thread) ?? `<${idOf(`${to} ${context.thread}`, domain)}>`);
  const ancestors = [...new Set([root, ...references.map(messageIdIn), answered].flatMap((id) => id || []))];

  const { text, html } = part.body;
  const files = part.media.map((file, index) => ({
    file,
    cid: html !== undefined && isDrawn(file) ? idOf(`${key} ${index}`, domain) : undefined,
  }));
  const images = files.flatMap(({ file, cid }) => (cid ? { cid, alt: file.alt ?? file.name } : []));
  return {
    from,
    to: { name: "", address: to },
    cc: [cc].flat().map((address) => ({ name: "", address })),
    bcc: [bcc].flat().map((address) => ({ name: "", address })),
    replyTo: options.replyAddress && mailboxOf(options.replyAddress),
    subject: subjectOf(part, options, answered !== undefined),
    messageId: `<${idOf(key, domain)}>`,
    inReplyTo: answered ?? ancestors.at(-1),
    references: ancestors,
    // These keep an out-of-office notice from answering, and so from starting a loop.
    headers: {
      "Auto-Submitted": answered ? "auto-replied" : "auto-generated",
      "X-Auto-Response-Suppress": "All",
    },
    text,
    html: html === undefined ? undefined : pageOf(html, images),
    attachments: files.map(({ file, cid }) => ({
      filename: file.name,
      contentType: file.mimeType,
      // Any other encoding may change the line ends of a text file.
      contentTransferEncoding: "base64",
      content: Readable.from(file.open(), { objectMode: false }),
      cid,
    })),
    signal,
  };
}

/** A mail shows no quote, so it is always filed under the one that it answers, asked or not. */
function answeredBy({ replyTo }: Part<EmailBody>, { currentMessageId }: CallContext): string | undefined {
  const id = messageIdIn(replyTo ?? currentMessageId);
  if (id || replyTo === undefined) return id;
  throw new SendError("The message to answer is not named by a Message-ID.", {
    kind: "unsupported",
    refused: "reply",
  });
}

function subjectOf(
  { subject, body, media }: Part<EmailBody>,
  options: EmailOptions,
  isAnswer: boolean,
): string {
  if (subject !== undefined) return isAnswer && !/^\s*re:/i.test(subject) ? `Re: ${subject}` : subject;
  if (options.subject) return options.subject;
  const [line = ""] = (body.text.trim() || (media[0]?.name ?? "")).split(/[\n\r\u2028\u2029]/, 1);
  const [opening = ""] = OPENING.exec(line) ?? [];
  return opening.length < line.length ? `${opening}…` : line;
}

function isDrawn({ kind, mimeType }: Attachment): boolean {
  return kind !== "document" && DRAWN.test(mimeType);
}

function idOf(seed: string, domain: string): string {
  return `${createHash("sha256").update(seed).digest("hex").slice(0, 32)}@${domain}`;
}
