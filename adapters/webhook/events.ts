import { buffer } from "node:stream/consumers";
import {
  type Attachment,
  type Block,
  type Button,
  type CallContext,
  type MediaKind,
  type Part,
  type Poll,
  type Receipt,
  type Rendered,
  renderMarkdown,
  renderPlain,
  SendError,
} from "replywire";

/** A file in a webhook's message. */
export interface WebhookFile {
  readonly kind: MediaKind;
  readonly name: string;
  readonly mimeType: string;
  readonly alt?: string;
  /** Its bytes, in base64. */
  readonly data: string;
}

/** One message, as a webhook's receiver gets it. */
export interface WebhookMessage {
  readonly to: string;
  readonly thread?: string;
  readonly replyTo?: string;
  readonly subject?: string;
  /** With no markup. */
  readonly text: string;
  /** The same with its formatting. */
  readonly markdown: string;
  readonly files: readonly WebhookFile[];
  readonly buttons?: readonly (readonly Button[])[];
  readonly poll?: Poll;
  readonly silent?: boolean;
  readonly linkPreview?: boolean;
}

/** An event before it is dated. */
export type Happening =
  | { readonly type: "message.sent"; readonly data: WebhookMessage }
  | { readonly type: "receipt.updated"; readonly data: Receipt }
  | { readonly type: "endpoint.checked"; readonly data: Readonly<Record<string, never>> };

/** The body of a webhook's request. `timestamp` is in ISO 8601. */
export type WebhookEvent = Happening & { readonly timestamp: string };

export type WebhookBody = Pick<WebhookMessage, "text" | "markdown">;

export function render(blocks: readonly Block[]): Rendered<WebhookBody> {
  const body = { text: renderPlain(blocks), markdown: renderMarkdown(blocks) };
  return { body, length: Buffer.byteLength(JSON.stringify(body)) };
}

/** The event that stands for one part. */
export async function eventOf(
  part: Part<WebhookBody>,
  { to, thread, extras }: CallContext,
): Promise<Happening> {
  const { body, blocks, media, replyTo, subject, buttons, poll, silent, linkPreview } = part;
  // Every part of a reply gets its extras. The part with no content is the one that stands for the receipt.
  if (extras?.receipt && blocks.length === 0 && media.length === 0 && !poll)
    return { type: "receipt.updated", data: extras.receipt as Receipt };
  const files = await Promise.all(media.map(inline));
  const data = { to, thread, replyTo, subject, ...body, files, buttons, poll, silent, linkPreview };
  return { type: "message.sent", data };
}

/** The signature goes ahead of the body and covers all of it, so a file cannot be streamed. */
async function inline(file: Attachment): Promise<WebhookFile> {
  const { kind, name, mimeType, alt } = file;
  const bytes = await buffer(file.open()).catch(() => {
    throw new SendError("An attachment could not be read.", { kind: "transient" });
  });
  return { kind, name, mimeType, alt, data: bytes.toString("base64") };
}
