import type { Receipt } from "../contract/receipt.js";
import type { Address } from "../contract/target.js";
import { newDelivery, newId } from "../delivery/delivery.js";
import type { Observer } from "../delivery/observer.js";
import type { Outbox } from "../outbox/outbox.js";
import type { ChannelPipeline } from "../pipeline/channel-pipeline.js";
import type { ChannelRegistry } from "../pipeline/channel-registry.js";
import { NO_FINDINGS } from "../protocol/findings.js";
import { toReply } from "../protocol/reply.js";
import type { Clock } from "../runtime/clock.js";
import { fingerprintOf } from "./fingerprint.js";

const PREFIX = "receipts:";

/** The `to` under which a recipient's receipts are pushed. So they keep their order, and are forgotten with the recipient. */
export function receiptsOf({ channel, to }: Pick<Address, "channel" | "to">): string {
  return PREFIX + fingerprintOf({ text: JSON.stringify([channel, to]) });
}

/** Gives the function that stores a receipt as a reply of its own. Given the same receipt twice, it stores one. */
export function receiptPusher(
  name: string,
  channels: ChannelRegistry,
  outbox: Outbox,
  clock: Clock,
  observer: Observer,
): (receipt: Receipt) => Promise<void> {
  return async (receipt) => {
    if (receipt.target.channel === name && receipt.target.to.startsWith(PREFIX)) return;
    const to = receiptsOf(receipt.target);
    const payload = { text: "", extras: { receipt } };
    const push = async (channel: ChannelPipeline): Promise<unknown> => {
      const reply = toReply(
        { ...payload, extras: channel.checkExtras(payload.extras) },
        { blocks: [], found: NO_FINDINGS },
      );
      const delivery = newDelivery(newId(clock.now()), { channel: name, to }, channel.plan(reply), true);
      return outbox.enqueue(channel, delivery, { priority: "low", key: fingerprintOf(payload) });
    };
    await channels.borrow(name, push).catch((error: unknown) => observer.failed("pushing a receipt", error));
  };
}
