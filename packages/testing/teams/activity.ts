import type { Button } from "replywire";
import { type ReceivedFile, receivedFile, type ReceivedMessage } from "../chat-log.js";
import { Refusal } from "../fake-platform.js";
import { markdownView } from "../markdown-view.js";

/** A message of the fake Teams. */
export interface TeamsMessage extends ReceivedMessage {
  /** The names of those whom it notifies. */
  readonly pings: readonly string[];
  /** Whether it is a stream that no final message has ended. */
  readonly isStreaming?: boolean;
}

export interface Entity {
  readonly type: string;
  readonly text?: string;
  readonly quotedReply?: { readonly messageId: string };
  readonly streamId?: string;
  readonly streamType?: string;
  readonly streamSequence?: number;
}

interface Action {
  readonly title: string;
  readonly url?: string;
  readonly data?: { readonly value: string };
}

interface Attachment {
  readonly contentType: string;
  readonly contentUrl?: string;
  readonly name?: string;
  readonly content?: { readonly body?: readonly { readonly actions?: readonly Action[] }[] };
}

export interface Activity {
  readonly type?: string;
  readonly text?: string;
  readonly textFormat?: string;
  readonly replyToId?: string;
  readonly attachments?: readonly Attachment[];
  readonly entities?: readonly Entity[];
}

const CARD = "application/vnd.microsoft.card.adaptive";
const MAX_UTF16_BYTES = 100 * 1024;
const MAX_IMAGE_BYTES = 1024 * 1024;
const QUOTE = /^<quoted messageId="([^"]*)"\/>\s*/;

type View = (text: string) => { text: string; html?: string };
let views: Readonly<Record<string, View>> | undefined;

export function refusal(status: number, code: string, message: string): Refusal {
  return new Refusal(message, { status, body: { error: { code, message } } });
}

export function badArgument(message: string): Refusal {
  return refusal(400, "BadArgument", message);
}

/** What a reader sees of an activity. Throws where Teams would refuse it, or show less than it holds. */
export function shown(activity: Activity): Omit<TeamsMessage, "id" | "to"> {
  const { text = "", textFormat = "markdown", attachments = [], entities = [] } = activity;
  const measured = JSON.stringify(activity, (key, value) => (key === "contentUrl" ? "" : value));
  if (measured.length * 2 > MAX_UTF16_BYTES)
    throw refusal(413, "MessageSizeTooBig", "Message size too large.");

  views ??= {
    plain: (plain) => ({ text: plain }),
    markdown: markdownView(["heading", "lheading", "hr", "table", "list", "strikethrough", "autolink"]),
    extendedmarkdown: markdownView(["autolink"]),
  };
  const view = views[textFormat];
  if (!view) throw badArgument("Unknown textFormat.");
  const quoted = entities.find(({ type }) => type === "quotedReply")?.quotedReply?.messageId;
  const replyTo = QUOTE.exec(text)?.[1] === quoted ? quoted : undefined;
  const own = replyTo === undefined ? text : text.replace(QUOTE, "");
  if (!own.trim() && attachments.length === 0)
    throw badArgument("Activity must include text or an attachment.");
  if (own.trim() && attachments.length > 0)
    throw badArgument("Activity resulted into multiple skype activities.");

  const rows = attachments.flatMap(({ content }) => content?.body ?? []).map(({ actions = [] }) => actions);
  if (rows.some((row) => row.length > 6)) throw badArgument("An ActionSet shows at most six actions.");
  return {
    ...view(own),
    replyTo,
    files: attachments.filter(({ contentType }) => contentType !== CARD).map(imageOf),
    buttons: rows.length > 0 ? rows.map((row) => row.map(buttonOf)) : undefined,
    pings: entities.flatMap(({ type, text: tag = "" }) =>
      type === "mention" && text.includes(tag) ? tag : [],
    ),
  };
}

function buttonOf({ title: label, url, data }: Action): Button {
  return url === undefined ? { label, value: data!.value } : { label, url };
}

function imageOf({ contentUrl = "", name = "" }: Attachment): ReceivedFile {
  const [start] = /^data:image\/(?:png|jpeg|gif);base64,/.exec(contentUrl) ?? [];
  if (!start) throw badArgument("Unknown attachment type.");
  const bytes = Buffer.from(contentUrl.slice(start.length), "base64");
  if (bytes.length > MAX_IMAGE_BYTES) throw refusal(413, "MessageSizeTooBig", "Image size too large.");
  return receivedFile("image", name, bytes);
}
