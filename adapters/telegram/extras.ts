import type { CallContext } from "replywire";
import { fields } from "replywire/schemas";
import * as v from "valibot";

/** A reply's `extras` on Telegram. Each names a kind of chat that a chat's id alone does not reach. */
export interface TelegramExtras {
  /** Writes for a business account, in its chat with `to`: an update's `business_connection_id`. */
  readonly businessConnectionId?: string;
  /** Writes to one person in a channel's direct messages: an update's `direct_messages_topic.topic_id`. */
  readonly directMessagesTopicId?: number;
}

export const extrasSchema: v.GenericSchema<TelegramExtras> = v.pipe(
  fields({
    businessConnectionId: v.optional(v.pipe(v.string(), v.nonEmpty("expected a business_connection_id"))),
    directMessagesTopicId: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1))),
  }),
  v.check(
    ({ businessConnectionId, directMessagesTopicId }) => !businessConnectionId || !directMessagesTopicId,
    "a chat is a business account's or a channel's, so give only one of the two",
  ),
);

export function extrasOf({ extras = {} }: CallContext): TelegramExtras {
  return extras;
}
