import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { type Report, UsageError } from "replywire";
import * as v from "valibot";
import { reasonOf } from "./errors.js";
import { echoedRecipient } from "./recipient.js";

/** A POST from Meta to the app's callback URL. */
export interface WhatsAppCallback {
  /** Exactly as it came. JSON that was parsed and written again has another signature. */
  readonly body: Uint8Array | string;
  /** The `X-Hub-Signature-256` header. */
  readonly signature: string | null | undefined;
}

const STATUSES = new Map<string, Report["status"]>([
  ["delivered", "delivered"],
  ["read", "read"],
  ["played", "read"],
  ["failed", "failed"],
]);

/** The same URL gets many other kinds of event, so whatever has another shape is passed over. */
const maybe = <T>(schema: v.GenericSchema<unknown, T>) => v.fallback(v.optional(schema), undefined);
const listOf = <T>(schema: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.optional(maybe(v.array(maybe(schema))), []),
    v.transform((items = []) => items.filter((item) => item !== undefined)),
  );
const text = maybe(v.string());

const statusSchema = v.object({
  id: v.string(),
  status: v.string(),
  recipient_id: text,
  recipient_user_id: text,
  biz_opaque_callback_data: text,
  errors: listOf(
    v.object({ code: maybe(v.number()), title: text, error_data: maybe(v.object({ details: text })) }),
  ),
});
const changeSchema = v.object({
  value: v.object({ metadata: maybe(v.object({ phone_number_id: text })), statuses: listOf(statusSchema) }),
});
const callbackSchema = maybe(
  v.pipe(v.string(), v.parseJson(), v.object({ entry: listOf(v.object({ changes: listOf(changeSchema) })) })),
);

/**
 * What a callback says became of messages, for `engine.report`, or `undefined` if Meta did not sign it.
 * With `phoneNumberId`, the messages of the app's other numbers are left out.
 */
export function whatsappReports(
  { body, signature }: WhatsAppCallback,
  { appSecret, phoneNumberId }: { readonly appSecret: string; readonly phoneNumberId?: string },
): Omit<Report, "channel">[] | undefined {
  if (!appSecret) throw new UsageError("whatsappReports needs the Meta app's appSecret.");
  const expected = `sha256=${createHmac("sha256", appSecret).update(body).digest("hex")}`;
  if (!isSame(signature, expected)) return undefined;

  const json = typeof body === "string" ? body : new TextDecoder().decode(body);
  return (v.parse(callbackSchema, json)?.entry ?? [])
    .flatMap(({ changes }) => changes)
    .filter(({ value }) => phoneNumberId === undefined || value.metadata?.phone_number_id === phoneNumberId)
    .flatMap(({ value }) => value.statuses.flatMap((status) => reportOf(status) ?? []));
}

/** The text that answers the GET with which Meta tries a callback URL, or `undefined` if its token is wrong. */
export function whatsappChallenge(
  query: URLSearchParams,
  { verifyToken }: { readonly verifyToken?: string },
): string | undefined {
  const isMeta = verifyToken && isSame(query.get("hub.verify_token"), verifyToken);
  return isMeta && query.get("hub.mode") === "subscribe"
    ? (query.get("hub.challenge") ?? undefined)
    : undefined;
}

function reportOf(given: v.InferOutput<typeof statusSchema>): Omit<Report, "channel"> | undefined {
  const to = echoedRecipient(given.biz_opaque_callback_data) || given.recipient_id || given.recipient_user_id;
  const status = STATUSES.get(given.status);
  if (!to || !status) return undefined;
  const [error] = given.errors;
  return {
    to,
    messageId: given.id,
    status,
    ...(status === "failed" && error && { reason: reasonOf(error) }),
  };
}

/** Digests are compared, so that the time taken does not tell a secret's length either. */
function isSame(given: string | null | undefined, secret: string): boolean {
  const digest = (value: string): Buffer => createHash("sha256").update(value).digest();
  return timingSafeEqual(digest(given ?? ""), digest(secret));
}
