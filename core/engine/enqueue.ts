import type { CheckedPayload } from "../contract/payload.js";
import { newDelivery, newId } from "../delivery/delivery.js";
import type { Enqueued, Outbox } from "../outbox/outbox.js";
import type { Destination } from "../pipeline/channel-pipeline.js";
import type { TurnContext } from "../stream/turn.js";
import type { EnqueueOptions } from "./call-options.js";
import { fingerprintOf } from "./fingerprint.js";

/**
 * Stores a reply, and calls `onStored`. Behind an open turn it is stored at once and held, and this goes on until
 * the turn has let it go.
 */
export async function enqueue(
  { conversations, clock }: TurnContext,
  outbox: Outbox,
  { channel, address }: Destination,
  payload: CheckedPayload,
  options: Omit<EnqueueOptions, "at"> & { readonly at?: number },
  onStored: (stored: Enqueued) => void,
): Promise<void> {
  const { priority = "low", key, at, expireAfterMs } = options;
  const conversation = channel.conversationOf(address);
  const isScheduled = at !== undefined && at > clock.now();
  const isBehindTurn = conversations.isHeld(conversation);
  const ticket = isBehindTurn && isScheduled ? undefined : conversations.join(conversation);
  const isHeld = isBehindTurn && !isScheduled;
  const storing = isHeld ? outbox.joinHeld(channel, address) : ticket;
  const files = channel.openFiles(address);
  try {
    await storing?.reached();
    const plan = channel.plan(await channel.prepare(address, payload, files, options));
    const delivery = newDelivery(newId(clock.now()), address, plan);
    const fingerprint = key && fingerprintOf(payload);
    const how = { priority, key, fingerprint, at, expireAfterMs, isHeld, ticket: storing };
    onStored(await outbox.enqueue(channel, delivery, how));
    if (isHeld) await outbox.release(channel, delivery, ticket!);
  } finally {
    storing?.leave();
    ticket?.leave();
    await files.close();
  }
}
