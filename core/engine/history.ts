import * as v from "valibot";
import { addNotice } from "../contract/notice.js";
import { identifier } from "../contract/payload.js";
import type { PartReceipt, Receipt } from "../contract/receipt.js";
import { type Target, targetFields } from "../contract/target.js";
import { type Progress, receiptOf } from "../delivery/delivery.js";
import type { Dispatcher, MessageKey } from "../pipeline/dispatcher.js";
import { fields } from "../runtime/check.js";
import type { Clock } from "../runtime/clock.js";
import { sleep } from "../runtime/waiting.js";
import { oneLine } from "../stream/sources.js";

/** One message of one recipient. */
export interface MessageRef extends Target {
  readonly messageId: string | number;
}

/** A platform's later word on a message that it had accepted. */
export interface Report extends Pick<MessageRef, "channel" | "to" | "messageId"> {
  readonly status: "delivered" | "read" | "failed";
  /** Why it failed. */
  readonly reason?: string;
}

/** An adapter whose platform calls back with its later word on messages. The server mounts it. */
export interface ReadsCallbacks {
  /** Gives `undefined` if the platform did not sign the request. Absent where the options lack what checks that. */
  readCallback?(request: {
    readonly method: string;
    readonly query: URLSearchParams;
    readonly headers: Pick<Headers, "get">;
    readonly body: Uint8Array;
  }): { readonly reports: readonly Omit<Report, "channel">[]; readonly answer: string } | undefined;
}

const recipient = { channel: targetFields.channel, to: targetFields.to };
export const recipientSchema = fields(recipient);
export const messageRefSchema = fields({ ...targetFields, messageId: identifier });
export const reportFields = {
  ...recipient,
  messageId: identifier,
  status: v.picklist(["delivered", "read", "failed"]),
  reason: v.optional(v.string()),
};
export const reportSchema = fields(reportFields);

/** A platform's word can come before its answer to the send has been saved. It is kept waiting this long for that. */
const WAIT_FOR_REPLY_MS = 10_000;
const POLL_MS = 100;
const MAX_REASON = 500;

/**
 * The latest receipt that holds a message, unless that is of its deletion. A piece of a turn stands for itself while the
 * turn is open, and always if it has buttons or a poll, so that answering those does not replace the whole turn.
 */
export async function find(dispatcher: Dispatcher, key: MessageKey): Promise<Receipt | undefined> {
  const holders = await dispatcher.holding(key);
  const whole = holders.find(({ isPiece }) => !isPiece);
  const asking = holders.find(
    ({ isPiece, progress }) =>
      isPiece && progress.results.some(({ hasButtons, kind }) => hasButtons || kind === "poll"),
  );
  const latest = whole && !whole.progress.turn ? whole : (asking ?? whole ?? holders[0]);
  const receipt = latest && receiptOf(latest);
  const isThere = receipt?.parts.some(
    ({ kind, status, messageIds }) =>
      messageIds.includes(key.messageId) && (kind !== "deletion" || status !== "sent"),
  );
  return isThere ? receipt : undefined;
}

/** Writes a report into each receipt that holds its message, and gives the latest. */
export async function report(
  dispatcher: Dispatcher,
  given: MessageKey & Omit<Report, keyof MessageRef>,
  clock: Clock,
): Promise<Receipt | undefined> {
  for (let waitedMs = 0; ; waitedMs += POLL_MS) {
    const isBusy = await dispatcher.isBusy(given.channel, given.to);
    const holders = await dispatcher.holding(given);
    const isUnderWay = holders.some((holder) => receiptOf(holder).status === "pending");
    if (!isUnderWay && (holders.length > 0 || !isBusy || waitedMs >= WAIT_FOR_REPLY_MS)) {
      for (const { id } of holders) await dispatcher.amend(id, (progress) => withReport(progress, given));
      return find(dispatcher, given);
    }
    if (waitedMs >= WAIT_FOR_REPLY_MS)
      throw new Error("The reply is still being delivered. Report this again later.");
    await sleep(clock, POLL_MS, undefined, "watch");
  }
}

/** Reports come in any order and more than once, so only a stronger one counts: `failed`, then `read`, then `delivered`. */
function withReport(
  progress: Progress,
  { messageId, status, reason }: Pick<MessageKey, "messageId"> & Omit<Report, keyof MessageRef>,
): Progress | undefined {
  let isChanged = false;
  const amended = (part: PartReceipt): PartReceipt => {
    const isNews =
      part.status === "sent" && part.delivery !== status && (status === "failed" || part.delivery !== "read");
    if (!isNews || !part.messageIds.includes(messageId) || part.kind === "deletion") return part;
    isChanged = true;
    const { delivery: _earlier, ...rest } = part;
    return status === "failed" ? { ...rest, status } : { ...rest, delivery: status };
  };
  const changed = {
    ...progress,
    results: progress.results.map(amended),
    settled: progress.settled.map(amended),
    notices: [...progress.notices],
  };
  const why = reason ? `: ${oneLine(reason, MAX_REASON).replace(/\.$/, "")}` : "";
  if (status === "failed")
    addNotice(changed.notices, {
      code: "undelivered",
      message: `The platform took a message, and then did not deliver it${why}.`,
    });
  return isChanged ? changed : undefined;
}

/** Erases the stored text of every reply that named one of the messages that have just been deleted. */
export async function eraseDeleted(dispatcher: Dispatcher, { id, target, parts }: Receipt): Promise<void> {
  const deleted = parts.flatMap(({ status, messageIds }) => (status === "sent" ? messageIds : []));
  const holders = await Promise.all(deleted.map((messageId) => dispatcher.holding({ ...target, messageId })));
  await dispatcher.eraseContent(
    [...new Set(holders.flat().map((holder) => holder.id))].filter((other) => other !== id),
  );
}
