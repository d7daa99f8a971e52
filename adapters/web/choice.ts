import { UsageError } from "replywire";
import { fields } from "replywire/schemas";
import * as v from "valibot";
import type { Choice, WebMessage } from "./message.js";

export const choiceSchema: v.GenericSchema<Choice> = v.pipe(
  fields({
    value: v.optional(v.string()),
    options: v.optional(v.pipe(v.array(v.string()), v.nonEmpty("must not be empty"))),
  }),
  v.check(
    ({ value, options }) => (value === undefined) !== (options === undefined),
    "expected either value or options",
  ),
);

/** The message with a choice recorded. A choice comes from a page, so it must be one that the message offers. */
export function withChoice(message: WebMessage, { value, options }: Choice): WebMessage {
  const { buttons = [], poll, chosen } = message;
  if (!options) {
    if (!buttons.flat().some((button) => button.value === value))
      throw new UsageError("markChosen's value must be that of one of the message's buttons.");
    return { ...message, chosen: { ...chosen, value } };
  }
  const given = new Set(options);
  if (!poll || options.some((option) => !poll.options.includes(option)))
    throw new UsageError("markChosen's options must be among those of the message's poll.");
  if (given.size > 1 && !poll.multiple)
    throw new UsageError("markChosen was given several options, and the message's poll takes one.");
  return { ...message, chosen: { ...chosen, options: [...given] } };
}

/** The message with these buttons. Other buttons ask another question, so the press on the old ones is dropped. */
export function withButtons(message: WebMessage, buttons: WebMessage["buttons"]): WebMessage {
  if (JSON.stringify(buttons) === JSON.stringify(message.buttons)) return message;
  const options = message.chosen?.options;
  return { ...message, buttons, chosen: options && { options } };
}
