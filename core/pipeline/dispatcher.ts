import type { Notice } from "../contract/notice.js";
import type { PartReceipt, Receipt } from "../contract/receipt.js";
import type { Address } from "../contract/target.js";
import type { Delivery, Progress, Summary } from "../delivery/delivery.js";
import type { Remembered } from "../plan/plan-edit.js";
import { isText, type Plan } from "../plan/steps.js";
import type { Ticket } from "../runtime/keyed-queue.js";
import type { ChannelPipeline } from "./channel-pipeline.js";

/** How one delivery is handed over. */
export interface DeliverOptions {
  readonly priority: "high" | "low";
  readonly signal?: AbortSignal;
  /** A repeat of this key in this conversation is the first delivery again. */
  readonly key?: string;
  /** Tells a repeat of the key with other content from a true repeat. */
  readonly fingerprint?: string;
  /** It is left as soon as nothing handed over later could overtake this delivery. */
  readonly ticket?: Pick<Ticket, "leave">;
}

/** How a turn is begun. */
export interface TurnRecordOptions extends Pick<Plan, "metadata"> {
  readonly key: string | undefined;
  readonly signal: AbortSignal;
}

/** What is kept of a turn while it runs, so that it has a true receipt even if the process dies. */
export interface TurnRecord {
  /** The messages of an earlier turn with this key that was cut off, which this one replaces. */
  readonly earlier: readonly PartReceipt[];
  /** What of that turn's receipt holds for this one too. */
  readonly notices: readonly Notice[];
  /**
   * Says what to do if the process dies from now on. `piece` is the id of a piece that is about to be delivered.
   * It never rejects, and gives `false` if the store would not take it.
   */
  save(recovery: () => Plan, piece?: string): Promise<boolean> | undefined;
  /** Delivers the turn's last steps, with the account of all of it. */
  finish(delivery: Delivery, options: DeliverOptions): Promise<Receipt>;
}

/** One message of one recipient. */
export interface MessageKey {
  readonly channel: string;
  readonly to: string;
  readonly messageId: string;
}

/** Gets deliveries done, in the order in which they are handed over. */
export interface Dispatcher {
  /** Resolves with the delivery as it ended. It never rejects. */
  deliver(channel: ChannelPipeline, delivery: Delivery, options: DeliverOptions): Promise<Delivery>;
  /** Gives a new turn's record, or the receipt of a finished turn with its key. */
  beginTurn(
    channel: ChannelPipeline,
    target: Address,
    id: string,
    options: TurnRecordOptions,
  ): Promise<TurnRecord | Receipt>;
  /** Resolves once all that was handed over for this conversation has ended, or with why it will not soon. */
  caughtUp(channel: ChannelPipeline, target: Address, signal?: AbortSignal): Promise<Notice | undefined>;
  /** Marks a failed piece of a turn as dealt with, since later messages brought its content. */
  dismiss(pieceId: string): Promise<void>;
  receipt(id: string): Promise<Receipt | undefined>;
  /** The replies that name a message, newest first. */
  holding(ref: MessageKey): Promise<Summary[]>;
  /** Whether a reply to this recipient is on its way, whose messages are not all known yet. */
  isBusy(channel: string, to: string): Promise<boolean>;
  /** Changes the account of a reply that has ended. If `change` gives another, the host is told again. */
  amend(id: string, change: (progress: Progress) => Progress | undefined): Promise<Receipt>;
  /** Erases the text and files of a reply, and keeps its receipt. */
  eraseContent(ids: readonly string[]): Promise<void>;
  /** Erases every reply to a recipient. `eraseOwn` is called once none of them can still reach the channel. */
  forget(channel: string, to: string, eraseOwn: () => Promise<void>): Promise<void>;
  remembered(id: string): Promise<Remembered | undefined>;
}

/** Tells the host that a reply has ended. It never rejects. */
export type OnSettled = (receipt: Receipt) => Promise<void> | undefined;

/** What an edit may need of a delivery: its last text, with which buttons are sent again, and its poll. */
export function rememberedOf({ steps, progress, textPoll }: Delivery): Remembered {
  const index = steps.findLastIndex(({ part }) => part && part.blocks.length > 0 && isText(part));
  const [messageId] = progress.results[index]?.status === "sent" ? progress.results[index].messageIds : [];
  return {
    lastText: messageId === undefined ? undefined : { messageId, part: steps[index]!.part! },
    textPoll,
  };
}

/** Whether a reply names a message of its own. A reaction's id is that of somebody else's. */
export function holds({ progress }: Summary, messageId: string): boolean {
  return [...progress.settled, ...progress.results].some(
    ({ kind, messageIds }) => kind !== "reaction" && messageIds.includes(messageId),
  );
}
