import { type Source, type StructuredPayload, UsageError } from "replywire";
import { check, fields, payloadFields, SOURCES } from "replywire/schemas";
import * as v from "valibot";
import { MODEL_NAMES, type ModelName } from "./models.js";
import { parseJson } from "./parse-json.js";

const ACTIONS = ["send", "stream", "edit", "react", "delete"] as const;

/** What a button on the page does. */
export type Action = (typeof ACTIONS)[number];

/** One press of a button. */
export interface Order {
  readonly action: Action;
  readonly reply: StructuredPayload & { readonly text: string };
  readonly source: Source;
  readonly model: ModelName;
}

const FIELDS = "Other fields";
const formSchema = fields({
  action: v.picklist(ACTIONS),
  text: v.string(),
  fields: v.string(),
  source: v.picklist(SOURCES),
  model: v.picklist(MODEL_NAMES),
});
const { text: _text, message: _message, ...otherFields } = payloadFields;
const otherFieldsSchema = fields(otherFields);

/** Reads the page's form. Throws a `UsageError` on a wrong field, so that nothing is cleared for it. */
export function orderOf(form: unknown): Order {
  const { text, fields: json, ...order } = check(formSchema, form, "Not sent");
  const takesFields = order.action !== "react" && order.action !== "delete";
  return { ...order, reply: { ...(takesFields && json.trim() ? readFields(json) : {}), text } };
}

/** Whether it starts a reply, where the others change one. */
export function isNew({ action }: Order): boolean {
  return action === "send" || action === "stream";
}

function readFields(json: string): StructuredPayload {
  const value = parseJson(json, FIELDS);
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new UsageError(`${FIELDS}: expected a JSON object, such as { "silent": true }`);
  if ("text" in value || "message" in value)
    throw new UsageError(`${FIELDS}: the text goes in the box above`);
  return check(otherFieldsSchema, value, FIELDS) as StructuredPayload;
}
