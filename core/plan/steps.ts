import { isDeepStrictEqual } from "node:util";
import type { EditTarget } from "../contract/adapter.js";
import type { Notice } from "../contract/notice.js";
import type { CheckedPayload, Extras, Poll } from "../contract/payload.js";
import type { PartReceipt } from "../contract/receipt.js";
import { sizeOf } from "./nodes.js";
import type { AnyPart } from "./part-builder.js";

/** One call to make. `keep` makes none: its message is already right. An `optional` one may fail unreported. */
export type Step =
  | { readonly call: "send"; readonly part: AnyPart }
  | ({ readonly call: "edit"; readonly part: AnyPart; readonly isPreview?: boolean } & EditTarget)
  | { readonly call: "keep"; readonly part: AnyPart; readonly messageId: string }
  | {
      readonly call: "delete";
      readonly part?: undefined;
      readonly messageId: string;
      readonly optional?: boolean;
    }
  | { readonly call: "react"; readonly part?: undefined; readonly messageId: string; readonly emoji: string };

/** The calls that deliver a reply, and what its receipt is to say besides. */
export interface Plan extends Pick<CheckedPayload, "extras" | "metadata"> {
  readonly steps: readonly Step[];
  /** Messages that belong in the receipt and that no step stands for. */
  readonly settled?: readonly PartReceipt[];
  readonly notices: readonly Notice[];
  /** Whether something that the reply asked for is not in the steps. */
  readonly incomplete: boolean;
  /** Present if the steps end a turn. `isPreviewed` says that some of their text is in the chat already. */
  readonly turn?: { readonly isPreviewed: boolean };
  /** A poll that is written into the text. */
  readonly textPoll?: Poll;
  /** Those of the extras that say where it goes. */
  readonly addressExtras?: Extras;
}

/** A text message that is in the chat, with the part that it shows if that is known. */
export interface Shown {
  readonly messageId: string;
  readonly part?: AnyPart;
  readonly caption?: boolean;
  /** It shows a turn's unfinished text. */
  readonly isPreview?: boolean;
  /** It is an append-only draft, which only an edit ends. */
  readonly endsDraft?: boolean;
}

export function isText({ media, poll }: AnyPart): boolean {
  return media.length === 0 && !poll;
}

/** The calls that turn the messages shown into these parts: edits while there are both, then sends or deletes. */
export function revise(shown: readonly Shown[], parts: readonly AnyPart[]): Step[] {
  const firstOther = parts.findIndex((part) => !isText(part));
  const reused = Math.min(shown.length, firstOther < 0 ? parts.length : firstOther);
  const steps = parts.map((part, index): Step => {
    if (index >= reused) return { call: "send", part };
    const { part: old, caption = false, ...message } = shown[index]!;
    return old && looksAlike(old, part)
      ? { call: "keep", part, messageId: message.messageId }
      : { call: "edit", part, caption, ...message };
  });
  const surplus = shown.slice(reused).filter(({ caption }) => !caption);
  return [...steps, ...surplus.map(({ messageId }): Step => ({ call: "delete", messageId }))];
}

export function looksAlike(a: AnyPart, b: AnyPart): boolean {
  if (a === b) return true;
  const mayBe =
    a.buttons === b.buttons && a.linkPreview === b.linkPreview && sizeOf(a.blocks) === sizeOf(b.blocks);
  return mayBe && isDeepStrictEqual(a.body, b.body);
}

/** The messages that some steps would have changed, for pairing them with other parts. */
export function shownBy(steps: readonly Step[]): Shown[] {
  return steps.flatMap((step): Shown[] => {
    if (step.call === "send" || step.call === "react") return [];
    if (step.call !== "edit") return [{ messageId: step.messageId, part: step.part }];
    const { messageId, caption, isPreview, endsDraft } = step;
    return [{ messageId, caption, isPreview, endsDraft }];
  });
}
