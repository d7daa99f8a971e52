import { buffer } from "node:stream/consumers";
import { type Attachment, type Button, type Part, SendError } from "replywire";
import { MAX_IMAGE_SIDE } from "./capabilities.js";

const TEXT_FORMATS = { rich: "extendedmarkdown", formatted: "markdown", plain: "plain" } as const;

/** What we send of a Bot Framework activity. It never has a `mention` entity, without which nobody is notified. */
export interface Activity {
  readonly type: "message" | "typing";
  readonly text?: string;
  readonly textFormat?: string;
  readonly attachments?: readonly object[];
  readonly entities?: readonly object[];
}

/** A message of text, which quotes the message `replyTo`. */
export function textActivity({ body, format, replyTo }: Pick<Part, "body" | "format" | "replyTo">): Activity {
  const activity = { type: "message", text: body || undefined, textFormat: TEXT_FORMATS[format] } as const;
  if (replyTo === undefined) return activity;
  // The id is written into a tag, and may come from the model.
  if (!/^[\w:.-]{1,200}$/.test(replyTo))
    throw new SendError("That is not the id of a Teams message.", { kind: "unsupported", refused: "reply" });
  return {
    ...activity,
    text: `<quoted messageId="${replyTo}"/>\n\n${body}`,
    entities: [{ type: "quotedReply", quotedReply: { messageId: replyTo } }],
  };
}

/** The message that shows a part. */
export async function activityOf(part: Part): Promise<Activity> {
  const attachments = await Promise.all(part.media.map(inlineImage));
  if (part.buttons?.length) attachments.push(buttonCard(part.buttons));
  return attachments.length > 0 ? { ...textActivity(part), attachments } : textActivity(part);
}

async function inlineImage(image: Attachment): Promise<object> {
  const { name, mimeType, width = 0, height = 0 } = image;
  // Teams may accept a larger one and show nothing.
  if (Math.max(width, height) > MAX_IMAGE_SIDE) {
    const message = `Teams shows no image of more than ${MAX_IMAGE_SIDE} pixels a side.`;
    throw new SendError(message, { kind: "unsupported", refused: "file" });
  }
  const bytes = await buffer(image.open()).catch(() => {
    throw new SendError("An attachment could not be read.", { kind: "transient" });
  });
  return { contentType: mimeType, contentUrl: `data:${mimeType};base64,${bytes.toString("base64")}`, name };
}

/** The card has no text block, as that is read as Markdown and as a template. An action's title is not. */
function buttonCard(rows: readonly (readonly Button[])[]): object {
  const action = ({ label: title, value, url }: Button): object =>
    url === undefined
      ? { type: "Action.Submit", title, data: { value } }
      : { type: "Action.OpenUrl", title, url };
  return {
    contentType: "application/vnd.microsoft.card.adaptive",
    content: {
      type: "AdaptiveCard",
      version: "1.5",
      body: rows.map((row) => ({ type: "ActionSet", actions: row.map(action) })),
    },
  };
}
