import { createHash } from "node:crypto";
import type { CheckedPayload } from "../contract/payload.js";

/** The same for two payloads that ask for the same reply, whatever the order of their fields. */
export function fingerprintOf(payload: CheckedPayload): string {
  const hash = createHash("sha256");
  const attachments = payload.attachments?.map(({ data, ...rest }) =>
    data && hash.update(data) ? { ...rest, size: data.length } : rest,
  );
  const given = Object.entries({ ...payload, attachments }).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  return hash
    .update(JSON.stringify(given.sort(([a], [b]) => (a < b ? -1 : 1))))
    .digest("base64url")
    .slice(0, 22);
}
