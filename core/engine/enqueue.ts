import type { CheckedPayload } from "../contract/payload.js";
import { newDelivery, newId } from "../delivery/delivery.js";
import type { Enqueued, Outbox } from "../outbox/outbox.js";
import type { TurnContext } from "../stream/turn.js";
import type { Destination } from "./broadcast.js";
import type { EnqueueOptions } from "./call-options.js";
import { fingerprintOf } from "./fingerprint.js";

/** How much longer than a turn may hold it a reply waits to be released, before it takes the process for dead. */
const HOLD_MARGIN_MS = 10_000;

/**
 * Stores a reply, and calls `onStored`. Behind an open turn it is stored at once, with no place in the order yet,
 * and this goes on until the turn has let it have one.
 */
export async function enqueue(
  { conversations, options: streams, clock }: TurnContext,
  outbox: Outbox,
  { channel, address }: Destination,
  payload: CheckedPayload,
  options: Omit<EnqueueOptions, "at"> & { readonly at?: number },
  onStored: (stored: Enqueued) => void,
): Promise<void> {
  const { priority = "low", key, at, expireAfterMs } = options;
  const conversation = channel.conversationOf(address);
  const isScheduled = options.at !== undefined && options.at > clock.now();
  const isHeld = conversations.isHeld(conversation);
  const ticket = isHeld && isScheduled ? undefined : conversations.join(conversation);
  const files = channel.openFiles(address);
  try {
    if (!isHeld) await ticket?.reached();
    const delivery = newDelivery(
      newId(clock.now()),
      address,
      channel.plan(await channel.prepare(address, payload, files, options)),
    );
    const place = isHeld ? { holdForMs: streams.yieldAfterMs + HOLD_MARGIN_MS } : { ticket };
    const stored = await outbox.enqueue(channel, delivery, {
      priority,
      key,
      fingerprint: key && fingerprintOf(payload),
      at,
      expireAfterMs,
      ...place,
    });
    onStored(stored);
    if (!isHeld || !ticket || stored.id !== delivery.id) return;
    await outbox.release(stored.id, ticket.reached());
  } finally {
    ticket?.leave();
    await files.close();
  }
}
