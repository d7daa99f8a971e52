import { createHmac, timingSafeEqual } from "node:crypto";
import { type Report, UsageError } from "replywire";
import { reasonOf } from "./errors.js";

/** A POST from Twilio to a message's `StatusCallback`. */
export interface TwilioCallback {
  /** The form, as it came. */
  readonly body: Uint8Array | string;
  /** The `X-Twilio-Signature` header. */
  readonly signature: string | null | undefined;
}

/** Twilio's statuses that are a message's fate. The others are steps on the way. */
export const OUTCOMES: ReadonlyMap<string, Report["status"]> = new Map([
  ["delivered", "delivered"],
  ["read", "read"],
  ["undelivered", "failed"],
  ["failed", "failed"],
  ["canceled", "failed"],
]);

/**
 * What a callback says became of a message, for `engine.report`, or `undefined` if Twilio did not sign it.
 * `token` is the account's auth token, and `statusCallback` the URL that Twilio was given.
 */
export function twilioReports(
  { body, signature }: TwilioCallback,
  { token, statusCallback }: { readonly token: string; readonly statusCallback: string },
): Omit<Report, "channel">[] | undefined {
  if (!token || !URL.canParse(statusCallback))
    throw new UsageError("twilioReports needs the account's auth token, and statusCallback as a whole URL.");
  const form = new URLSearchParams(typeof body === "string" ? body : new TextDecoder().decode(body));
  const given = Buffer.from(signature ?? "");
  const fields = signedFields(form);
  const isSigned = signedUrls(statusCallback).some((url) => {
    const expected = Buffer.from(
      createHmac("sha1", token)
        .update(url + fields)
        .digest("base64"),
    );
    return given.length === expected.length && timingSafeEqual(given, expected);
  });
  if (!isSigned) return undefined;

  const [to, messageId, said] = [form.get("To"), form.get("MessageSid"), form.get("MessageStatus") ?? ""];
  const status = OUTCOMES.get(said);
  if (!to || !messageId || !status) return [];
  return [
    { to, messageId, status, ...(status === "failed" && { reason: reasonOf(said, form.get("ErrorCode")) }) },
  ];
}

/** Each name followed by its value, sorted by name and then by value, with no pair twice. */
function signedFields(form: URLSearchParams): string {
  const values = new Map<string, Set<string>>();
  for (const [name, value] of form) values.set(name, (values.get(name) ?? new Set<string>()).add(value));
  return [...values.keys()]
    .sort()
    .flatMap((name) => [...values.get(name)!].sort().map((value) => name + value))
    .join("");
}

/** Twilio signs the URL without its credentials and fragment, and is not consistent about its port or its escapes. */
function signedUrls(statusCallback: string): string[] {
  const { protocol, hostname, port, pathname, search } = new URL(statusCallback);
  const ports = ["", `:${port || (protocol === "https:" ? 443 : 80)}`];
  const asWritten = statusCallback.replace(/^\w+:\/\/[^/?#]*|#.*/g, "");
  const paths = [...new Set([asWritten, pathname + search])];
  return ports.flatMap((each) => paths.map((path) => `${protocol}//${hostname}${each}${path}`));
}
