import type { PartReceipt, Receipt } from "../contract/receipt.js";
import { newDelivery, newId, receiptOf } from "../delivery/delivery.js";
import type { OpenFiles } from "../media/open-files.js";
import type { Dispatcher } from "../pipeline/dispatcher.js";
import type { Plan } from "../plan/steps.js";
import { UsageError } from "../runtime/check.js";
import type { TurnContext } from "../stream/turn.js";
import type { Destination } from "./broadcast.js";

/** Makes the plan of an edit, a delete or a reaction, once it may go. */
export type PlanChange = (files: OpenFiles) => Plan | Promise<Plan>;

/**
 * Delivers a change to messages that are already in the chat. It waits for the replies before it, but not for an
 * open turn, which it cannot disturb unless it has a new message to send.
 */
export async function deliverChange(
  { conversations, dispatcher, clock }: TurnContext,
  { channel, address }: Destination,
  makePlan: PlanChange,
  signal: AbortSignal | undefined,
): Promise<Receipt> {
  const conversation = channel.conversationOf(address);
  // While it goes around the queue, later changes must too, or one that it waits for could be waiting for it.
  const stopHolding = conversations.isHeld(conversation) ? conversations.hold(conversation) : undefined;
  const change = conversations.joinChanges(conversation);
  let ticket = stopHolding ? undefined : conversations.join(conversation);
  const stopHurrying = channel.scheduler.hurry(conversation);
  const files = channel.openFiles(address);
  const leave = (): void => {
    change.leave();
    ticket?.leave();
  };
  try {
    await change.reached(signal);
    await ticket?.reached(signal);
    const plan = await makePlan(files);
    if (plan.steps.some(({ call }) => call === "send"))
      await (ticket ??= conversations.join(conversation)).reached(signal);
    const delivery = newDelivery(newId(clock.now()), address, plan);
    return receiptOf(
      await dispatcher.deliver(channel, delivery, { priority: "high", signal, ticket: { leave } }),
    );
  } finally {
    leave();
    stopHolding?.();
    stopHurrying();
    await files.close();
  }
}

/** The messages of a receipt. One that says `pending` does not name them all, so its later form is looked up. */
export async function partsOf(
  receipt: Pick<Receipt, "id" | "parts"> & Partial<Receipt>,
  dispatcher: Dispatcher,
): Promise<readonly PartReceipt[]> {
  const isPending = ({ status, parts }: typeof receipt): boolean =>
    status === "pending" || parts.some((part) => part.status === "pending");
  const latest = isPending(receipt) ? ((await dispatcher.receipt(receipt.id)) ?? receipt) : receipt;
  if (!isPending(latest)) return latest.parts;
  throw new UsageError(
    `Reply ${receipt.id} is still pending. Wait until it has been delivered, or cancel it.`,
  );
}

export function planDelete(parts: readonly PartReceipt[]): Plan {
  // A reaction's id is that of somebody else's message.
  const ids = new Set(parts.flatMap(({ kind, messageIds }) => (kind === "reaction" ? [] : messageIds)));
  return {
    steps: [...ids].map((messageId) => ({ call: "delete", messageId })),
    notices: [],
    incomplete: false,
  };
}
