import type { Attachment } from "../contract/adapter.js";
import type { Block, Embed } from "../contract/document.js";
import type { LostMedia } from "../contract/lost-media.js";
import type { Notice } from "../contract/notice.js";
import type { AttachmentInput, Button, CheckedPayload, Poll } from "../contract/payload.js";
import { type Findings, NO_FINDINGS, replyTargetOf } from "./findings.js";
import { judgeSource, type MediaRequest } from "./media-source.js";

/** A payload with its text read: everything that is to be delivered. */
export interface Reply extends Pick<CheckedPayload, "subject" | "extras" | "metadata"> {
  readonly blocks: readonly Block[];
  readonly media: readonly MediaRequest[];
  /** The media that has been opened. Empty until the media step has run. */
  readonly files: readonly Attachment[];
  /** Attachments that the message being edited already has. They keep their places in the text. */
  readonly kept?: readonly Attachment[];
  /** Attachments that will not arrive, of which the recipient has yet to be told. */
  readonly lost: readonly LostMedia[];
  /** Whether something was refused that `lost` does not hold. */
  readonly incomplete: boolean;
  /** A hook or a limit stopped it, so it holds nothing but its notice. */
  readonly isStopped?: boolean;
  readonly embeds: readonly Embed[];
  readonly notices: readonly Notice[];
  readonly replyTo: string | undefined;
  readonly voice: boolean;
  readonly silent?: boolean;
  readonly linkPreview?: boolean;
  readonly buttons?: readonly (readonly Button[])[];
  readonly poll?: Poll;
}

/** The most text that one reply may hold, unless the deployment says otherwise. */
export const DEFAULT_MAX_REPLY_BYTES = 2 * 1024 * 1024;

/** The notice for a payload over the limit. Its buttons and poll count too, as they may have to go as text. */
export function oversize(
  { text: written, buttons, poll }: CheckedPayload,
  maxBytes: number,
): Notice | undefined {
  const text = buttons || poll ? written + JSON.stringify([buttons, poll]) : written;
  const fits =
    text.length * 3 <= maxBytes || (text.length <= maxBytes && Buffer.byteLength(text) <= maxBytes);
  return fits ? undefined : tooLarge(maxBytes);
}

export function tooLarge(maxBytes: number): Notice {
  return {
    code: "reply-too-large",
    message: `The reply is over the limit of ${maxBytes} bytes. Send it as a file.`,
  };
}

/** Joins a payload's fields with what its text said. Fields come first, and win. */
export function toReply(
  payload: CheckedPayload,
  { blocks, found }: { readonly blocks: readonly Block[]; readonly found: Findings },
  currentMessageId?: string,
): Reply {
  const lost: LostMedia[] = [];
  const media = structuredMedia(payload, lost).concat(found.media);
  return {
    blocks,
    media: media.length > 1 ? uniqueMedia(media) : media,
    files: [],
    lost: lost.concat(found.lost),
    incomplete: found.hasRefusal,
    embeds: found.embeds,
    notices: found.notices,
    replyTo: payload.replyTo?.toString() ?? replyTargetOf(found, currentMessageId),
    voice: payload.voice ?? found.voice,
    silent: payload.silent,
    linkPreview: payload.linkPreview,
    buttons: payload.buttons,
    poll: payload.poll,
    subject: payload.subject,
    extras: payload.extras,
    metadata: payload.metadata,
  };
}

/** Why a payload goes no further. Cancelling is a choice and loses nothing; anything else leaves it `incomplete`. */
export class Stopped {
  readonly notice: Notice;
  readonly incomplete: boolean;

  constructor(notice: Notice, incomplete = true) {
    this.notice = notice;
    this.incomplete = incomplete;
  }

  /** A reply with nothing in it but the notice. */
  toReply(): Reply {
    const empty = toReply({ text: "" }, { blocks: [], found: NO_FINDINGS });
    return { ...empty, notices: [this.notice], incomplete: this.incomplete, isStopped: true };
  }
}

/** Keeps the first request for each source or identity, with the alt text of a later one if it has none. */
export function uniqueMedia(media: readonly MediaRequest[], identities?: readonly string[]): MediaRequest[] {
  const first = new Map<string, MediaRequest>();
  media.forEach((request, index) => {
    const identity = identities?.[index] ?? request.source;
    first.set(identity, { ...request, ...first.get(identity) });
  });
  return [...first.values()];
}

function structuredMedia(
  { mediaUrl, mediaUrls, attachments }: CheckedPayload,
  lost: LostMedia[],
): MediaRequest[] {
  if (!mediaUrl && !mediaUrls && !attachments) return [];
  const bare = [mediaUrl, ...(mediaUrls ?? [])].map((source): AttachmentInput => ({ source: source ?? "" }));
  return [...bare, ...(attachments ?? [])].flatMap(({ source, data, name, as }, index): MediaRequest[] => {
    const shown = { ...(name?.trim() && { name }), ...(as && { as }) };
    if (data) return [{ source: `data:${index}`, data, ...shown }];
    if (!source?.trim()) return [];
    const judged = judgeSource(source.trim(), shown.name);
    if (typeof judged === "string") return [{ source: judged, ...shown }];
    lost.push(judged);
    return [];
  });
}
