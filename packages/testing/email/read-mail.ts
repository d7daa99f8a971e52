import type { Attachment } from "postal-mime";
import { type ReceivedFile, receivedFile, type ReceivedMessage } from "../chat-log.js";

/** A mail as a recipient sees it. `text` is its plain part, and `thread` the first of its `References`. */
export interface EmailMessage extends ReceivedMessage {
  /** By their names in lower case, as they were written. */
  readonly headers: Readonly<Record<string, string>>;
  /** Its HTML part as it came. */
  readonly page?: string;
}

const SHOWN_TAGS =
  /^(?:p|br|hr|h[1-6]|strong|em|del|code|pre|blockquote|ul|ol|li|table|thead|tbody|tr|th|td|a)$/;
const SHOWN_ATTRIBUTES = / (?:href="(?:https?:|mailto:)[^"]*"|value="\d+"|align="\w+")/g;

/** Reads a mail with a parser that shares no code with what wrote it. */
export async function readMail(raw: Buffer): Promise<Omit<EmailMessage, "to">> {
  const { default: PostalMime } = await import("postal-mime");
  const {
    messageId = "",
    subject,
    text = "",
    html,
    inReplyTo,
    references,
    attachments,
    headers,
  } = await PostalMime.parse(raw);
  return {
    id: messageId,
    thread: references?.split(/\s+/)[0],
    replyTo: inReplyTo,
    subject,
    text: text.trimEnd(),
    html: html && shown(html),
    page: html,
    files: attachments.map(fileOf),
    headers: Object.fromEntries(headers.map(({ key, value }) => [key, value])),
  };
}

function fileOf({ mimeType, filename, content }: Attachment): ReceivedFile {
  const kind = (["image", "video", "audio"] as const).find((type) => mimeType.startsWith(`${type}/`));
  return receivedFile(kind ?? "document", filename ?? "", new Uint8Array(content as ArrayBuffer));
}

/** Only the formatting of a page: no styles, no images, and nothing that could run. */
function shown(page: string): string {
  return page.replace(/<(?:([/!]?)(\w+)([^<>]*)>)?/g, (_, slash: string, name?: string, attributes = "") => {
    if (name === undefined) return "&lt;";
    if (slash === "!" || !SHOWN_TAGS.test(name)) return "";
    return `<${slash}${name}${attributes.match(SHOWN_ATTRIBUTES)?.join("") ?? ""}>`;
  });
}
