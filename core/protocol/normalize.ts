import * as v from "valibot";
import type { Embed } from "../contract/document.js";
import { addNotice, type Notice } from "../contract/notice.js";
import { checkPayload, identifier, type Payload } from "../contract/payload.js";
import { type Source, SOURCES } from "../contract/source.js";
import { check, fields, positive } from "../runtime/check.js";
import type { MediaRequest } from "./media-source.js";
import { readText } from "./read-text.js";
import { DEFAULT_MAX_REPLY_BYTES, oversize, toReply } from "./reply.js";

/** Options of {@link normalize}. */
export interface NormalizeOptions {
  /** Who wrote the text. Default `"final"`. */
  readonly source?: Source;
  /** Turns Markdown images into attachments. Default `false`. */
  readonly markdownImages?: boolean;
  /** The message that `[[reply_to_current]]` answers. */
  readonly currentMessageId?: string | number | null;
  /** The path under which an embed's `ref` is served. */
  readonly embedBasePath?: string;
  /** Longer text is refused with the notice `reply-too-large`. Default 2 MB. */
  readonly maxReplyBytes?: number;
}

/** A reply with its directives taken out of the text. */
export interface Normalized {
  /** The Markdown as written, less its directives. */
  readonly text: string;
  readonly media: readonly MediaRequest[];
  readonly replyTo: string | null;
  readonly voice: boolean;
  readonly embeds: readonly Embed[];
  readonly notices: readonly Notice[];
}

const optionsSchema = fields({
  source: v.optional(v.picklist(SOURCES), "final"),
  markdownImages: v.optional(v.boolean()),
  currentMessageId: v.nullish(identifier),
  embedBasePath: v.optional(v.string()),
  maxReplyBytes: v.optional(positive, DEFAULT_MAX_REPLY_BYTES),
});

/** Reads a reply by the output protocol. Pure and synchronous: it opens no file and fetches nothing. */
export function normalize(payload: Payload, options: NormalizeOptions = {}): Normalized {
  const { source, markdownImages, currentMessageId, embedBasePath, maxReplyBytes } = check(
    optionsSchema,
    options,
    "Invalid options for normalize",
  );
  const checked = checkPayload(payload);
  const refusal = oversize(checked, maxReplyBytes);
  if (refusal) return { text: "", media: [], replyTo: null, voice: false, embeds: [], notices: [refusal] };

  const reading = readText(checked.text, { source, markdownImages, embeds: { basePath: embedBasePath } });
  const {
    media,
    replyTo = null,
    voice,
    embeds,
    ...reply
  } = toReply(checked, reading, currentMessageId ?? undefined);
  const notices = [...reply.notices];
  for (const lost of reply.lost) addNotice(notices, lost);
  return { text: reading.written(), media, replyTo, voice, embeds, notices };
}
