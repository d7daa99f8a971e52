import { type Block, paragraph } from "../contract/document.js";
import type { Notice } from "../contract/notice.js";
import type { Refused, SendError } from "../contract/send-error.js";
import { linkTo } from "../markdown/links.js";
import { lose } from "../protocol/media-source.js";
import { buttonsAsText, pollAsText, withButtons } from "./interactive.js";
import { describeChange, plainerMedia } from "./media-forms.js";
import { sizeOf } from "./nodes.js";
import type { AnyPart } from "./part-builder.js";
import type { Planner } from "./planner.js";

/** What to send in place of a part that the platform refused. */
export interface Fallback {
  readonly parts: readonly AnyPart[];
  readonly notices: readonly Notice[];
  /** Whether an attachment is given up. */
  readonly loses?: boolean;
}

/** What a platform said of a part. */
export type Refusal = Pick<SendError, "kind" | "refused" | "message">;

export const BUTTONS_REFUSED: Notice = {
  code: "buttons-as-text",
  message: "The buttons were refused and went as text.",
};

type Remedy = (part: AnyPart, planner: Planner, refusal: Refusal) => Fallback | undefined;

/** Text this short was not refused for its length. */
const MIN_SPLIT = 64;

const withoutReply: Remedy = (part) => {
  if (part.replyTo === undefined) return undefined;
  const notice = {
    code: "reply-dropped",
    message: "The message to answer was refused, so the reply does not quote it.",
  };
  return { parts: [{ ...part, replyTo: undefined }], notices: [notice] };
};

const buttonsToText: Remedy = (part, { builder }) => {
  if (!part.buttons) return undefined;
  const list = builder.own(buttonsAsText(part.buttons.flat()));
  const isText = part.media.length === 0 && !part.poll;
  const parts = isText
    ? builder.text([...part.blocks, ...list], part.format)
    : [{ ...part, buttons: undefined }, ...builder.text(list)];
  return { parts, notices: [BUTTONS_REFUSED] };
};

const pollToText: Remedy = ({ poll }, { builder }) =>
  poll && {
    parts: builder.text(builder.own(pollAsText(poll))),
    notices: [{ code: "poll-as-text", message: "The poll was refused and went as text." }],
  };

const plainerFormat: Remedy = ({ blocks, format, media }, { builder }) => {
  const next = builder.formats[builder.formats.indexOf(format) + 1];
  if (!next || blocks.length === 0) return undefined;
  const caption = media.length > 0 && builder.caption(blocks, next);
  const files = media.length > 0 ? [{ ...(caption || builder.blank()), media }] : [];
  return {
    parts: caption ? files : [...builder.text(blocks, next), ...files],
    notices: [
      {
        code: "format-degraded",
        message: `The ${format} form of a message was refused, so it went as ${next} text.`,
      },
    ],
  };
};

const shorter: Remedy = ({ blocks, format, media }, { builder }, { refused }) => {
  const notice = {
    code: "split-further",
    message: "A message was refused as too long and was split further.",
  };
  if (media.length > 0) {
    return blocks.length > 0
      ? { parts: [...builder.text(blocks, format), { ...builder.blank(), media }], notices: [notice] }
      : undefined;
  }
  const { load } = builder.gauge(format).measure(blocks);
  // With no reason given, length is only a guess, and worth one try on a message that is nearly full.
  if (sizeOf(blocks) < MIN_SPLIT || load <= (refused ? 0 : 0.6)) return undefined;
  const parts = builder.text(blocks, format, load * 0.6);
  return parts.length > 1 ? { parts, notices: [notice] } : undefined;
};

const singly: Remedy = (part, { builder }) => {
  if (part.media.length < 2) return undefined;
  return {
    parts: part.media.map((file, index) => ({
      ...(index === 0 ? part : builder.blank()),
      buttons: undefined,
      media: [file],
    })),
    notices: [{ code: "album-split", message: "An album was refused, so its files went one by one." }],
  };
};

const plainerKind: Remedy = (part, { builder }) => {
  const [file] = part.media;
  const plainer = file && plainerMedia(file, builder.capabilities.media!);
  return (
    plainer && {
      parts: [{ ...part, media: [plainer] }],
      notices: [{ code: "media-degraded", message: describeChange(file, plainer) }],
    }
  );
};

const fileToLink: Remedy = ({ media: [file], blocks }, { builder }, { message }) => {
  if (!file?.url) return undefined;
  const notice = {
    code: "media-as-link",
    message: `"${file.name}" was refused, so it went as a link. ${message}`,
  };
  return { parts: builder.text([...blocks, paragraph(...linkTo(file.url, []))]), notices: [notice] };
};

const withoutFile: Remedy = ({ media: [file], blocks }, planner, { kind, refused, message }) => {
  if (!file) return undefined;
  const reason = `the channel refused it (${message.replace(/\.$/, "")})`;
  const lost = lose(
    { name: file.name, source: file.url ?? file.source },
    kind === "unsupported" && refused === "file" ? "media-too-large" : "media-refused",
    reason,
  );
  const text: Block[] = [...blocks, ...planner.builder.own(planner.lostLines([lost]))];
  return { parts: planner.builder.text(text), notices: [lost], loses: true };
};

/** The last guess, which drops together all that is left to drop, so that a hopeless part costs few calls. */
const plainest: Remedy = (part, planner, refusal) => {
  const notices: Notice[] = [];
  let parts = [part];
  for (const remedy of [withoutReply, buttonsToText, shorter]) {
    parts = parts.flatMap((each) => {
      const fallback = remedy(each, planner, refusal);
      notices.push(...(fallback?.notices ?? []));
      return fallback?.parts ?? each;
    });
  }
  return notices.length > 0 ? { parts, notices } : undefined;
};

/** For each thing refused, what to try, in order. Each makes a part strictly plainer, so the chain ends. */
const REMEDIES: Record<Refused | "unknown", readonly Remedy[]> = {
  reply: [withoutReply],
  buttons: [buttonsToText],
  markup: [plainerFormat, pollToText],
  length: [pollToText, shorter, plainerFormat, singly, fileToLink, withoutFile],
  media: [singly, plainerKind, fileToLink, withoutFile, pollToText],
  file: [singly, fileToLink, withoutFile],
  upload: [singly, fileToLink, withoutFile],
  message: [],
  unknown: [singly, plainerKind, fileToLink, withoutFile, pollToText, plainerFormat, plainest],
};

/** The next plainer form of a refused part, if it has one. */
export function fallbackFor(part: AnyPart, refusal: Refusal, planner: Planner): Fallback | undefined {
  for (const remedy of REMEDIES[refusal.refused ?? "unknown"] ?? REMEDIES.unknown) {
    const fallback = remedy(part, planner, refusal);
    if (!fallback) continue;
    const replyTo = remedy === withoutReply || remedy === plainest ? undefined : part.replyTo;
    const parts = planner.address([...fallback.parts], { ...part, replyTo });
    const keepsButtons = part.buttons && remedy !== buttonsToText && remedy !== plainest;
    return { ...fallback, parts: keepsButtons ? withButtons(planner.builder, parts, part.buttons) : parts };
  }
  return undefined;
}
