import type { Embed } from "../contract/document.js";
import type { LostMedia, MediaRequest } from "./media-source.js";
import { addNotice, type Notice } from "../contract/notice.js";

/** What the directives of a text asked for. */
export interface Findings {
  readonly media: readonly MediaRequest[];
  readonly lost: readonly LostMedia[];
  readonly embeds: readonly Embed[];
  readonly notices: readonly Notice[];
  /** Whether a refused source stays in the text, where the recipient sees it. */
  readonly hasRefusal: boolean;
  readonly replyToId: string | undefined;
  readonly replyToCurrent: boolean;
  readonly voice: boolean;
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
    replyToId: all.findLast(({ replyToId }) => replyToId !== undefined)?.replyToId,
    replyToCurrent: all.some(({ replyToCurrent }) => replyToCurrent),
    voice: all.some(({ voice }) => voice),
  };
}
