import { isDeepStrictEqual } from "node:util";
import { sizeOf } from "./nodes.js";
import type { AnyPart } from "./part-builder.js";
import type { PartReceipt } from "../contract/receipt.js";

/** One call to make. `keep` makes none: its message is already right. An `optional` one may fail unreported. */
export type Action =
  | { readonly call: "send"; readonly part: AnyPart }
  | { readonly call: "edit"; readonly part: AnyPart; readonly messageId: string; readonly caption: boolean }
  | { readonly call: "keep"; readonly part: AnyPart; readonly messageId: string }
  | {
      readonly call: "delete";
      readonly part?: undefined;
      readonly messageId: string;
      readonly optional?: boolean;
    }
  | { readonly call: "react"; readonly part?: undefined; readonly messageId: string; readonly emoji: string };

/** A text message that is in the chat, with the part that it shows if that is known. */
export interface Shown {
  readonly messageId: string;
  readonly part?: AnyPart;
  readonly caption?: boolean;
}

export function isText({ media, poll }: AnyPart): boolean {
  return media.length === 0 && !poll;
}

/** The calls that turn the messages shown into these parts: edits while there are both, then sends or deletes. */
export function revise(shown: readonly Shown[], parts: readonly AnyPart[]): Action[] {
  const firstOther = parts.findIndex((part) => !isText(part));
  const reused = Math.min(shown.length, firstOther < 0 ? parts.length : firstOther);
  const actions = parts.map((part, index): Action => {
    if (index >= reused) return { call: "send", part };
    const { messageId, part: old, caption = false } = shown[index]!;
    return old && looksAlike(old, part)
      ? { call: "keep", part, messageId }
      : { call: "edit", part, messageId, caption };
  });
  const surplus = shown.slice(reused).filter(({ caption }) => !caption);
  return [...actions, ...surplus.map(({ messageId }): Action => ({ call: "delete", messageId }))];
}

export function looksAlike(a: AnyPart, b: AnyPart): boolean {
  if (a === b) return true;
  const mayBe =
    a.buttons === b.buttons && a.linkPreview === b.linkPreview && sizeOf(a.blocks) === sizeOf(b.blocks);
  return mayBe && isDeepStrictEqual(a.body, b.body);
}

/** The messages that some actions would have changed, for pairing them with other parts. */
export function shownBy(actions: readonly Action[]): Shown[] {
  return actions.flatMap((action): Shown[] => {
    if (action.call === "send" || action.call === "react") return [];
    return [
      {
        messageId: action.messageId,
        part: action.call === "keep" ? action.part : undefined,
        caption: action.call === "edit" && action.caption,
      },
    ];
  });
}

/** An action's line in the receipt before it is tried. */
export function initialResult(action: Action): PartReceipt {
  const { call, part } = action;
  if (call === "keep") return { status: "sent", messageIds: [action.messageId] };
  // A message that could not be edited or deleted is still there, and the receipt must go on naming it.
  const pending = {
    status: "pending",
    messageIds: call === "send" || call === "react" ? [] : [action.messageId],
  } as const;
  if (!part) return { ...pending, kind: call === "delete" ? "deletion" : "reaction" };
  const buttons = part.buttons && { hasButtons: true };
  if (part.poll) return { ...pending, kind: "poll", ...buttons };
  if (call === "edit" && action.caption) return { ...pending, kind: "recaption" };
  if (part.media.length === 0) return pending;
  return {
    ...pending,
    kind: part.blocks.length > 0 ? "caption" : "media",
    files: part.media.map(({ digest }) => digest),
    ...buttons,
  };
}
