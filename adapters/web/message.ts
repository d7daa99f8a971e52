// Types only, and none of Node's: the browser's code shares this file.
import type { Embed } from "replywire";

/** Markdown, as it was written. */
export interface TextBlock {
  readonly type: "text";
  readonly text: string;
}

/** An attachment. */
export interface MediaBlock {
  readonly type: "media";
  readonly kind: "image" | "animation" | "video" | "audio" | "voice" | "document";
  readonly name: string;
  readonly mimeType: string;
  readonly size: number;
  /** The SHA-256 of the bytes, in hex. */
  readonly digest: string;
  readonly alt?: string;
  readonly width?: number;
  readonly height?: number;
  readonly durationSeconds?: number;
}

/** An embed. */
export interface CanvasBlock {
  readonly type: "canvas";
  readonly preview: Embed;
}

/** One piece of a message. */
export type ContentBlock = TextBlock | MediaBlock | CanvasBlock;

/** A message as it is stored. Each optional field is there only if it has something to say. */
export interface WebMessage<Block = ContentBlock> {
  readonly id: string;
  readonly role: "assistant" | "user";
  readonly replyTo: string | null;
  /** In reading order. */
  readonly content: readonly Block[];
  readonly thread?: string;
  readonly silent?: boolean;
  readonly buttons?: readonly (readonly {
    readonly label: string;
    readonly value?: string;
    readonly url?: string;
  }[])[];
  readonly poll?: {
    readonly question: string;
    readonly options: readonly string[];
    readonly multiple?: boolean;
  };
  readonly reactions?: readonly string[];
  /** What `markChosen` has recorded. */
  readonly chosen?: Choice;
}

/** What a reader chose: the `value` of one of a message's buttons, or some of its poll's `options`. */
export interface Choice {
  readonly value?: string;
  readonly options?: readonly string[];
}

/** Unfinished text: the first `keep` UTF-16 units of this thread's draft so far, and then `append`. */
export interface DraftEvent {
  readonly type: "draft";
  readonly thread?: string;
  readonly replyTo?: string;
  readonly keep: number;
  readonly append: string;
}

/** Something that happened in a conversation. A `message` whose id is known replaces the earlier one. */
export type WebEvent<Message = WebMessage> =
  | { readonly type: "message"; readonly message: Message }
  | { readonly type: "delete"; readonly id: string }
  | { readonly type: "clear" }
  | { readonly type: "status"; readonly thread?: string; readonly text: string | null }
  | DraftEvent
  | { readonly type: "draft-end"; readonly thread?: string }
  | { readonly type: "typing"; readonly thread?: string; readonly activity: "text" | MediaBlock["kind"] };

/** A block as HTTP gives it. `url` is relative to the request's, and an embed without one may not be framed. */
export type ServedBlock =
  | TextBlock
  | (MediaBlock & { readonly url: string })
  | (CanvasBlock & { readonly url?: string });

/** A message as HTTP gives it. */
export interface ServedMessage extends WebMessage<ServedBlock> {
  /** Rises through the conversation, and never changes. */
  readonly position: number;
}

/** One page of history, as HTTP gives it. */
export interface MessagePage {
  /** Oldest first. */
  readonly messages: readonly ServedMessage[];
  /** The `before` of the page of older messages, if there are any. */
  readonly before: number | null;
  /** Where the event stream takes over from this page. */
  readonly lastEventId: string;
  /** How long each signed URL works. */
  readonly urlTtlMs: number;
}
