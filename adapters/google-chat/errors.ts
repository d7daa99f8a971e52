import type { Refused } from "replywire";
import type { ErrorRule, ErrorTables } from "replywire/http";

interface ErrorBody {
  readonly error?: { readonly status?: string; readonly message?: string };
}

export const NOT_FOUND = "NOT_FOUND";

/** Chat has one code for every invalid field, and names the field only in words. */
const FAULTS: readonly (readonly [RegExp, Refused])[] = [
  [/quot(?:e|ing)/i, "reply"],
  [/too (?:long|large)|exceeds/i, "length"],
  [/accessory/i, "buttons"],
];
/** The request id makes it safe to try again. */
const PASSING: ErrorRule = { kind: "transient", maybeDelivered: true };

export const errorTables: ErrorTables<ErrorBody> = {
  platform: "Google Chat",
  statuses: {
    401: { cure: "Check that credentials is the key of the Chat app's service account." },
    403: { cure: "Add the app to that space, and enable the Chat API in the service account's project." },
    404: { cure: "Check the space's name, and that the app is set up on the Chat API's Configuration page." },
    504: PASSING,
  },
  errorOf({ status, body: { error } }) {
    if (status < 400 || !error) return undefined;
    const { status: code, message = "" } = error;
    const refused = status === 400 ? FAULTS.find(([words]) => words.test(message))?.[1] : undefined;
    return { code, message, refused };
  },
};
