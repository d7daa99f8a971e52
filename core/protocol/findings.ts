import type { Embed } from "../contract/document.js";
import type { LostMedia } from "../contract/lost-media.js";
import { addNotice, type Notice } from "../contract/notice.js";
import type { MediaRequest } from "./media-source.js";

/** The reply tags of a text. */
export interface ReplyTags {
  readonly replyToId: string | undefined;
  readonly replyToCurrent: boolean;
}

/** What the directives of a text asked for. */
export interface Findings extends ReplyTags {
  readonly media: readonly MediaRequest[];
  readonly lost: readonly LostMedia[];
  readonly embeds: readonly Embed[];
  readonly notices: readonly Notice[];
  /** Whether a refused source stays in the text, where the recipient sees it. */
  readonly hasRefusal: boolean;
  readonly voice: boolean;
}

export const NO_TAGS: ReplyTags = { replyToId: undefined, replyToCurrent: false };

/** The tags of two texts, as if they had been one: a later id beats an earlier one. */
export function mergeTags(earlier: ReplyTags, later: ReplyTags): ReplyTags {
  return {
    replyToId: later.replyToId ?? earlier.replyToId,
    replyToCurrent: earlier.replyToCurrent || later.replyToCurrent,
  };
}

/** The message that some tags answer: an id beats "current". */
export function replyTargetOf(
  { replyToId, replyToCurrent }: ReplyTags,
  currentMessageId?: string,
): string | undefined {
  return replyToId ?? (replyToCurrent ? currentMessageId : undefined);
}

/** The findings of several texts, as if they had been one. */
export function mergeFindings(all: readonly Findings[]): Findings {
  const notices: Notice[] = [];
  for (const found of all) for (const notice of found.notices) addNotice(notices, notice);
  return {
    media: all.flatMap(({ media }) => media),
    lost: all.flatMap(({ lost }) => lost),
    embeds: all.flatMap(({ embeds }) => embeds),
    notices,
    hasRefusal: all.some(({ hasRefusal }) => hasRefusal),
    ...all.reduce(mergeTags, NO_TAGS),
    voice: all.some(({ voice }) => voice),
  };
}

export const NO_FINDINGS: Findings = mergeFindings([]);
