/** The form in which an attachment is sent. */
export type MediaKind = "image" | "animation" | "video" | "audio" | "voice" | "document";

/**
 * How a stream is shown: as a `preview` that grows, as finished `blocks`, or with `off` at its end. `whole` also
 * keeps a turn's blocks and files for the end, so that all of it is one reply.
 */
export type Streaming = "preview" | "blocks" | "off" | "whole";

/** What one message may hold. */
export interface TextLimits {
  /** In whatever unit `render` reports as `length`: UTF-16 units for a string. */
  readonly maxLength: number;
  /** Further limits by name. `render` reports what it spent of each in `usage`. */
  readonly budgets?: Readonly<Record<string, number>>;
}

/** At most `limit` calls in any `perMs`. With `burst`, that many at once, and then `limit` for each `perMs`. */
export interface Rate {
  /** `conversation` counts each recipient (`to`) apart; `account` counts them together. */
  readonly scope: "conversation" | "account";
  readonly limit: number;
  readonly perMs: number;
  readonly burst?: number;
  /** Applies only to recipients that match. */
  readonly to?: RegExp;
  /** Counts only these calls. Default: all, but `typing` and `status` count only against the account. An `upload` is a `send` with media. */
  readonly calls?: readonly (
    | "send"
    | "upload"
    | "edit"
    | "delete"
    | "react"
    | "draft"
    | "typing"
    | "status"
  )[];
}

/** What a file must be to go as one kind of media. One that is not goes as the next plainer kind. */
export interface MediaLimits {
  readonly maxBytes?: number;
  /** MIME types, of which `image/*` is one. Default: any. */
  readonly types?: readonly string[];
  /** The most that width and height may add up to. */
  readonly maxDimensions?: number;
  readonly maxAspectRatio?: number;
  /** Neighbouring files whose kinds have the same `album` share a message. Default: each goes alone. */
  readonly album?: string;
  /** `false` if this kind can carry neither text nor buttons. */
  readonly caption?: boolean;
}

/** The attachments that a channel takes. */
export interface MediaCapabilities {
  readonly kinds: Readonly<Partial<Record<MediaKind, MediaLimits>>>;
  /** Text up to this length rides on the first attachment. Default: text goes in a message of its own. */
  readonly maxCaptionLength?: number;
  /** The most files in one message. Default 10. */
  readonly maxAlbum?: number;
  readonly maxAlbumBytes?: number;
  /** The adapter passes on each attachment's `alt`. Otherwise the core puts it in the caption. */
  readonly altText?: boolean;
  /** With `altText`: a longer `alt` is shortened to this many UTF-16 units. */
  readonly maxAltLength?: number;
  /** The platform fetches each file from its `url`. One with no public address needs the host's `media.publish`. */
  readonly byUrl?: boolean;
}

/** The buttons that a channel takes. Longer rows are wrapped; other buttons past a limit become text. */
export interface ButtonCapabilities {
  readonly perRow: number;
  readonly maxRows?: number;
  readonly max?: number;
  readonly maxLabelLength?: number;
  readonly maxValueBytes?: number;
  readonly maxUrlLength?: number;
  /** What a button's URL must match. Default: any http(s) URL. */
  readonly urls?: RegExp;
  /** The most link buttons. */
  readonly maxLinks?: number;
  /** `false` if links and values cannot share a message. Those of the first button's kind are kept. */
  readonly mixed?: boolean;
  readonly uniqueLabels?: boolean;
  /** A lower limit for the text of a message with buttons. With 0 they go in a message of their own, with no text. */
  readonly maxTextLength?: number;
  /** Which messages with attachments may carry buttons. Default `"none"`. */
  readonly withMedia?: "none" | "single" | "any";
  /** `edit` can change a message's buttons and nothing else. Otherwise the core sends the text that it remembers. */
  readonly editAlone?: boolean | "except-polls";
}

/** The polls that a channel takes. One past a limit becomes text. */
export interface PollCapabilities {
  readonly maxQuestionLength: number;
  readonly maxOptionLength: number;
  readonly maxOptions: number;
  /** Default 1. */
  readonly minOptions?: number;
}

/** What a channel can do, as data. The core degrades whatever is left out, and says so in the receipt. */
export interface Capabilities extends TextLimits {
  /** Limits of a richer format to try first. `render` is then asked for `"rich"`. */
  readonly rich?: TextLimits;
  /**
   * The channel shows Markdown itself and has no length limit. Its parts hold the reply as written, in
   * paragraphs of one string each, between the slots of its embeds and attachments.
   */
  readonly verbatim?: boolean;
  /** Link targets that `render` takes as links, besides those of the web and mail. */
  readonly linkTargets?: RegExp;
  /** Opts in to turning Markdown images into attachments. */
  readonly markdownImages?: boolean;
  /** The id of the thread in which a message with no thread lands. The two are then kept in one order. */
  readonly mainThread?: string;
  readonly rates?: readonly Rate[];
  /** Formulas reach `render` as TeX. Otherwise all that can be are written as Unicode text. */
  readonly math?: boolean;
  /** Unicode costs more here, so markup is not turned into it: formulas stay TeX, and `<sup>` is written `^(…)`. */
  readonly ascii?: boolean;
  /** The defaults of the channel options of these names. */
  readonly maxParts?: number;
  readonly streaming?: Streaming;
  /** The platform keeps no order, so each message of a split text starts with its number, as in `(2/3)`. */
  readonly numbered?: boolean;
  /** The platform keeps an order only between messages that are this far apart. */
  readonly pauseMs?: { readonly afterText?: number; readonly afterMedia?: number };
  /** The adapter honours a part's `subject`. */
  readonly subject?: boolean;
  /** Extras that are a message by themselves. A reply with one of them starts with a part that has nothing in it. */
  readonly standaloneExtras?: readonly string[];
  /** Extras that say where a reply goes. Its receipt keeps them, for edits and deletes. */
  readonly addressExtras?: readonly string[];
  /** A draft can only grow, and is a message that `edit` then finishes. `draft` is told what to add. */
  readonly appendDrafts?: boolean;
  /** Two sends with one `key` post one message, always or within `forMs`, so a lost answer is retried. */
  readonly idempotent?:
    | boolean
    | {
        readonly forMs: number;
        /** The first call of a reply with one of these extras takes no key. */
        readonly unlessExtras?: readonly string[];
      };
  /** The adapter honours a part's `replyTo`. With `"thread"` that posts in the message's thread, so every part has it. */
  readonly replies?: boolean | "thread";
  /** The adapter honours a part's `silent`. */
  readonly silent?: boolean;
  /** The adapter honours a part's `linkPreview`. */
  readonly linkPreview?: boolean;
  readonly media?: MediaCapabilities;
  readonly buttons?: ButtonCapabilities;
  readonly polls?: PollCapabilities;
}
