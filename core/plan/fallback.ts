import type { Block } from "../contract/document.js";
import type { SendError } from "../contract/send-error.js";
import { lose } from "../protocol/media-source.js";
import type { Notice } from "../contract/notice.js";
import { buttonsAsText, pollAsText } from "./interactive.js";
import { describeChange, plainerMedia } from "./media-forms.js";
import { sizeOf } from "./nodes.js";
import type { Planner } from "./planner.js";
import type { AnyPart } from "./part-builder.js";

/** What to send in place of a part that the platform refused. */
export interface Fallback {
  readonly parts: readonly AnyPart[];
  readonly notice: Notice;
  /** Whether an attachment is given up. */
  readonly loses?: boolean;
}

type Remedy = (part: AnyPart, planner: Planner, error: SendError) => Fallback | undefined;

/** Text this short was not refused for its length. */
const MIN_SPLIT = 64;

const withoutReply: Remedy = (part) => {
  if (part.replyTo === undefined) return undefined;
  const notice = {
    code: "reply-dropped",
    message: "The message to answer was refused, so the reply does not quote it.",
  };
  return { parts: [{ ...part, replyTo: undefined }], notice };
};

const buttonsToText: Remedy = (part, { typesetter }) => {
  if (!part.buttons) return undefined;
  const list = typesetter.own(buttonsAsText(part.buttons.flat()));
  const isText = part.media.length === 0 && !part.poll;
  const parts = isText
    ? typesetter.text([...part.blocks, ...list], part.format)
    : [{ ...part, buttons: undefined }, ...typesetter.text(list)];
  return {
    parts,
    notice: { code: "buttons-as-text", message: "The buttons were refused and went as text." },
  };
};

const pollToText: Remedy = ({ poll }, { typesetter }) =>
  poll && {
    parts: typesetter.text(typesetter.own(pollAsText(poll))),
    notice: { code: "poll-as-text", message: "The poll was refused and went as text." },
  };

const plainerFormat: Remedy = ({ blocks, format, media }, { typesetter }) => {
  const next = typesetter.formats[typesetter.formats.indexOf(format) + 1];
  if (!next || blocks.length === 0) return undefined;
  const caption = media.length > 0 && typesetter.caption(blocks, next);
  const files = media.length > 0 ? [{ ...(caption || typesetter.blank()), media }] : [];
  return {
    parts: caption ? files : [...typesetter.text(blocks, next), ...files],
    notice: {
      code: "format-degraded",
      message: `The ${format} form of a message was refused, so it went as ${next} text.`,
    },
  };
};

const shorter: Remedy = ({ blocks, format, media }, { typesetter }, { refused }) => {
  const notice = {
    code: "split-further",
    message: "A message was refused as too long and was split further.",
  };
  if (media.length > 0) {
    return blocks.length > 0
      ? { parts: [...typesetter.text(blocks, format), { ...typesetter.blank(), media }], notice }
      : undefined;
  }
  const { load } = typesetter.gauge(format).measure(blocks);
  // With no reason given, length is only a guess, and worth one try on a message that is nearly full.
  if (sizeOf(blocks) < MIN_SPLIT || load <= (refused ? 0 : 0.6)) return undefined;
  const parts = typesetter.text(blocks, format, load * 0.6);
  return parts.length > 1 ? { parts, notice } : undefined;
};

const singly: Remedy = (part, { typesetter }) => {
  if (part.media.length < 2) return undefined;
  return {
    parts: part.media.map((file, index) => ({
      ...(index === 0 ? part : typesetter.blank()),
      buttons: undefined,
      media: [file],
    })),
    notice: { code: "album-split", message: "An album was refused, so its files went one by one." },
  };
};

const plainerKind: Remedy = (part, { typesetter }) => {
  const [file] = part.media;
  const plainer = file && plainerMedia(file, typesetter.capabilities.media!);
  return (
    plainer && {
      parts: [{ ...part, media: [plainer] }],
      notice: { code: "media-degraded", message: describeChange(file, plainer) },
    }
  );
};

const withoutFile: Remedy = ({ media: [file], blocks }, planner, { kind, refused, message }) => {
  if (!file) return undefined;
  const reason = `the channel refused it (${message.replace(/\.$/, "")})`;
  const lost = lose(
    file,
    kind === "unsupported" && refused === "file" ? "media-too-large" : "media-refused",
    reason,
  );
  const text: Block[] = [...blocks, ...planner.typesetter.own(planner.lostLines([lost]))];
  return { parts: planner.typesetter.text(text), notice: lost, loses: true };
};

/** For each thing refused, what to try, in order. Each makes a part strictly plainer, so the chain ends. */
const REMEDIES: Record<NonNullable<SendError["refused"]> | "unknown", readonly Remedy[]> = {
  reply: [withoutReply],
  buttons: [buttonsToText],
  markup: [plainerFormat, pollToText],
  length: [pollToText, shorter, plainerFormat, singly, withoutFile],
  media: [singly, plainerKind, withoutFile, pollToText],
  file: [singly, withoutFile],
  message: [],
  unknown: [
    singly,
    plainerKind,
    withoutFile,
    pollToText,
    plainerFormat,
    buttonsToText,
    withoutReply,
    shorter,
  ],
};

/** The next plainer form of a refused part, if it has one. */
export function fallbackFor(part: AnyPart, error: SendError, planner: Planner): Fallback | undefined {
  for (const remedy of REMEDIES[error.refused ?? "unknown"] ?? REMEDIES.unknown) {
    const fallback = remedy(part, planner, error);
    if (!fallback) continue;
    if (remedy === withoutReply) return fallback;
    const parts = planner.address([...fallback.parts], part);
    const last = part.buttons && remedy !== buttonsToText ? parts.pop() : undefined;
    return { ...fallback, parts: last ? [...parts, { ...last, buttons: part.buttons }] : parts };
  }
  return undefined;
}
