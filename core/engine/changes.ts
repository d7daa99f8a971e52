import type { CheckedPayload } from "../contract/payload.js";
import type { PartReceipt, Receipt } from "../contract/receipt.js";
import { newDelivery, newId, receiptOf } from "../delivery/delivery.js";
import type { OpenFiles } from "../media/open-files.js";
import type { Dispatcher } from "../pipeline/dispatcher.js";
import type { Plan, Step } from "../plan/steps.js";
import { UsageError } from "../runtime/check.js";
import type { Destination } from "../pipeline/channel-pipeline.js";
import type { TurnContext } from "../stream/turn.js";
import type { ChangeOptions, ReplyOptions } from "./call-options.js";
import { eraseDeleted } from "./history.js";

/** Makes the plan of an edit, a delete or a reaction, once it may go. */
type PlanChange = (files: OpenFiles) => Plan | Promise<Plan>;
/** What a change needs of a receipt. */
type Earlier = Pick<Receipt, "id" | "parts" | "extras" | "metadata"> & Partial<Pick<Receipt, "status">>;

export function editReply(
  context: TurnContext,
  to: Destination,
  earlier: Earlier,
  payload: CheckedPayload,
  options: ReplyOptions,
): Promise<Receipt> {
  const { dispatcher } = context;
  const plan: PlanChange = async (files) => {
    const parts = await partsOf(earlier, dispatcher);
    const extras = earlier.extras ? { ...payload.extras, ...earlier.extras } : payload.extras;
    const prepared = await to.channel.prepare(to.address, { ...payload, extras }, files, options);
    const edit = to.channel.planEdit(parts, prepared, await dispatcher.remembered(earlier.id));
    return { ...edit, addressExtras: earlier.extras, metadata: prepared.metadata ?? earlier.metadata };
  };
  return deliverChange(context, to, plan, options.signal);
}

/** Deletes a reply's messages, and erases its stored text. */
export async function deleteReply(
  context: TurnContext,
  to: Destination,
  earlier: Earlier,
  options: ChangeOptions,
): Promise<Receipt> {
  const { dispatcher, observer } = context;
  const { metadata, extras: addressExtras } = earlier;
  const extras = to.channel.checkExtras({ ...options.extras, ...addressExtras });
  const plan: PlanChange = async () => {
    const parts = await partsOf(earlier, dispatcher);
    // A reaction's id is that of somebody else's message.
    const ids = new Set(parts.flatMap(({ kind, messageIds }) => (kind === "reaction" ? [] : messageIds)));
    const steps = [...ids].map((messageId): Step => ({ call: "delete", messageId }));
    return { steps, notices: [], incomplete: false, extras, addressExtras, metadata };
  };
  const deleted = await deliverChange(context, to, plan, options.signal);
  await eraseDeleted(dispatcher, deleted).catch((error: unknown) =>
    observer.failed("erasing a deleted reply", error),
  );
  return deleted;
}

export function react(
  context: TurnContext,
  to: Destination,
  reaction: { readonly messageId: string; readonly emoji: string },
  { extras, signal }: ChangeOptions,
): Promise<Receipt> {
  const steps: Step[] = [{ call: "react", ...reaction }];
  const plan = { steps, notices: [], incomplete: false, extras: to.channel.checkExtras(extras) };
  return deliverChange(context, to, () => plan, signal);
}

/**
 * Delivers a change to messages that are already in the chat. It waits for the replies before it, but not for an
 * open turn, which it cannot disturb unless it has a new message to send.
 */
async function deliverChange(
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
async function partsOf(receipt: Earlier, dispatcher: Dispatcher): Promise<readonly PartReceipt[]> {
  const isPending = ({ status, parts }: typeof receipt): boolean =>
    status === "pending" || parts.some((part) => part.status === "pending");
  const latest = isPending(receipt) ? ((await dispatcher.receipt(receipt.id)) ?? receipt) : receipt;
  if (!isPending(latest)) return latest.parts;
  throw new UsageError(
    `Reply ${receipt.id} is still pending. Wait until it has been delivered, or cancel it.`,
  );
}
