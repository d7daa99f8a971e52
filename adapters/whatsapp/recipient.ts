import { SendError } from "replywire";

const WRITTEN_NUMBER = /^\+?[\d ().-]+$/;
const NUMBER = /^[1-9]\d{3,14}$/;
const USER_ID = /^[A-Z]{2}\.(?:ENT\.)?[A-Za-z\d]+$/;
const GROUP_ID = /^[\w+/=@.-]{16,256}$/;
const TAG = "replywire:";

/** A phone number as WhatsApp's own callbacks spell it: digits alone, from the country code on. */
export function normalizeRecipient(to: string): string {
  return (WRITTEN_NUMBER.test(to) && to.replace(/\(0\)|\D/g, "").replace(/^00/, "")) || to;
}

/** The fields that say whom a message is for. */
export function addressOf(to: string): object {
  // A callback may name the person by another number or id than ours, but it echoes this.
  const common = { recipient_type: "individual", biz_opaque_callback_data: TAG + to };
  // Without the plus, WhatsApp may put the business's own country code in front.
  if (NUMBER.test(to)) return { ...common, to: `+${to}` };
  // In `to`, a user id is accepted and the message is lost.
  if (USER_ID.test(to)) return { ...common, recipient: to };
  if (GROUP_ID.test(to)) return { ...common, recipient_type: "group", to };
  throw new SendError(`"${to}" is not a phone number with its country code, a user id or a group id.`, {
    kind: "rejected",
  });
}

/** The recipient that {@link addressOf} asked to have echoed, if the message was ours. */
export function echoedRecipient(callbackData: string | undefined): string | undefined {
  return callbackData?.startsWith(TAG) ? callbackData.slice(TAG.length) : undefined;
}
