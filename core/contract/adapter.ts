import type { Capabilities, MediaKind } from "./capabilities.js";
import type { Block } from "./document.js";
import type { Notice } from "./notice.js";
import type { Button, Extras, Poll } from "./payload.js";

/** From richest to plainest. A refused format is followed by the next; `"plain"` must carry no markup. */
export type Format = "rich" | "formatted" | "plain";

/** What `render` gives: a string, or any body with its size. */
export type Rendered<Body> =
  | (Body & string)
  | { readonly body: Body; readonly length: number; readonly usage?: Readonly<Record<string, number>> };

/** A file that has passed the media policy. */
export interface Attachment {
  readonly kind: MediaKind;
  /** The name to show. */
  readonly name: string;
  /** Told from the bytes, with no parameters but for `audio/ogg; codecs=opus`. */
  readonly mimeType: string;
  readonly size: number;
  /** The SHA-256 of the bytes, in hex. */
  readonly digest: string;
  /** What the reply called it. It may be a path on this machine, so it is never for showing. */
  readonly source: string;
  /** Where anyone can fetch it. Present on a channel that takes media `byUrl`. */
  readonly url?: string;
  readonly alt?: string;
  readonly width?: number;
  readonly height?: number;
  /** Known for a voice note or a video whose header tells it. */
  readonly durationSeconds?: number;
  /** The bytes, from the start each time. Valid until the call that was given the attachment settles. */
  open(): AsyncIterable<Uint8Array>;
}

/** One message, already within the channel's limits: text, or attachments with a caption, or a poll. */
export interface Part<Body = string> {
  /** The rendered `blocks`. */
  readonly body: Body;
  /** Empty on a poll, and on attachments with no caption. */
  readonly blocks: readonly Block[];
  readonly format: Format;
  /** Several make an album. */
  readonly media: readonly Attachment[];
  readonly replyTo?: string;
  readonly silent?: boolean;
  readonly linkPreview?: boolean;
  readonly buttons?: readonly (readonly Button[])[];
  readonly poll?: Poll;
  /** On every part of a reply that has one, if the channel declares `subject`. */
  readonly subject?: string;
}

/** Where one call goes. */
export interface CallContext {
  readonly to: string;
  readonly thread: string | undefined;
  /** The message being answered, if the target names one. */
  readonly currentMessageId?: string;
  /** The reply's own, as the plugin's `extras` schema gave them. */
  readonly extras?: Extras;
  /** Which of a reply's calls this is, from 0, and how many it has. A preview is 0 of 1. */
  readonly index?: number;
  readonly count?: number;
  /** The same for each attempt at one part, also after a restart, and different for every other part. */
  readonly key: string;
  /** Aborts on a timeout, or when the caller gives up. */
  readonly signal: AbortSignal;
}

/** The message that an edit replaces. */
export interface EditTarget {
  readonly messageId: string;
  /** It holds attachments, which stay: only their caption changes, and may become empty. */
  readonly caption: boolean;
  /** Only its buttons change, whatever kind of message it is, and the part has no text. See `buttons.editAlone`. */
  readonly buttonsOnly?: boolean;
  /** It is an append-only draft, which this edit ends. The text need not extend the draft's. */
  readonly endsDraft?: boolean;
}

/** The next stretch of an append-only draft. */
export interface DraftGrowth {
  /** What the draft's first call gave as its id. Absent on that call. */
  readonly messageId: string | undefined;
  /** Counts the draft's calls, from 1. */
  readonly sequence: number;
  /** All the draft's text as Markdown, which starts with that of the call before. Markup may be open at its end. */
  readonly markdown: string;
  /** The end of `markdown` that is new. */
  readonly added: string;
}

/** What a call did. */
export interface SendResult {
  readonly messageIds: readonly string[];
  /** Anything that the host should know, such as a chat's new id. */
  readonly notices?: readonly Notice[];
}

/** One platform. Each method tries once and throws a `SendError`; the core splits, paces and retries. */
export interface Adapter<Body = string> {
  readonly capabilities: Capabilities;
  /** Pure. The planner calls it to measure what would be sent. Default: readable plain text. */
  render?(blocks: readonly Block[], format: Format): Rendered<Body>;
  send(part: Part<Body>, context: CallContext): Promise<SendResult>;
  /** Replaces a message's text and buttons. An edit that changes nothing succeeds. Enables previews. */
  edit?(target: EditTarget, part: Part<Body>, context: CallContext): Promise<unknown>;
  /** Deleting a message that is already gone succeeds. */
  delete?(messageId: string, context: CallContext): Promise<unknown>;
  react?(messageId: string, emoji: string, context: CallContext): Promise<unknown>;
  /**
   * Shows unfinished text without posting it, in place of previews by edit. A draft replaces the last one
   * with its `key`, and the conversation's next message ends it. A part with no blocks takes it away.
   * With `appendDrafts` there is a `growth` instead, and the first call gives `{ messageIds }`.
   */
  draft?(part: Part<Body>, context: CallContext, growth?: DraftGrowth): Promise<unknown>;
  /**
   * Shows what the assistant is doing, as one line of plain text outside the messages, until `null` takes it away.
   * If it is refused as `unsupported`, or there is no such method, the core shows the line in a preview.
   * It may be called while another call to the same conversation is in flight.
   */
  status?(text: string | null, context: CallContext): Promise<unknown>;
  /** Shows for a few seconds that text, or an attachment of this kind, is on its way. */
  typing?(activity: "text" | MediaKind, context: CallContext): Promise<unknown>;
  /** Tries the credentials, and says whose they are. */
  check?(signal: AbortSignal): Promise<string>;
  /** Gets ready for the first call, such as by loading an SDK. It is timed, and is tried again if it fails. */
  open?(signal: AbortSignal): Promise<unknown>;
  close?(): unknown;
}
