import type { Refused } from "replywire";
import type { ErrorTables, PlatformError } from "replywire/http";

interface ErrorBody {
  readonly message?: unknown;
  readonly details?: readonly { readonly message?: string; readonly property?: string }[];
}

/** What a 400 refused, by the path of the property that it names. */
const PROPERTIES: readonly (readonly [RegExp, Refused])[] = [
  [/quickReply/, "buttons"],
  [/(?:Url|duration)$/, "media"],
  [/text$/, "length"],
];

export const errorTables: ErrorTables<ErrorBody> = {
  platform: "LINE",
  statuses: {
    401: { cure: "Check the channel access token in the LINE Developers Console." },
    403: { cure: "Check that the account's plan allows this call." },
    404: { cure: "Check that apiUrl ends in /v2/bot." },
  },
  errorOf({ status, body: { message, details = [] } }): PlatformError | undefined {
    if (status < 400 || typeof message !== "string") return undefined;
    const faults = details.map((detail) => `${detail.property}: ${detail.message}`);
    const error = { message: [message, ...faults].join("; ") };
    // LINE has no codes, so only its words tell a spent quota from a passing limit.
    if (status === 429 && /monthly limit/i.test(message))
      return {
        ...error,
        kind: "rejected",
        cure: "Raise the account's plan, or answer with extras.replyToken.",
      };
    if (status !== 400) return error;
    if (/quote ?token/i.test(error.message)) return { ...error, kind: "unsupported", refused: "reply" };

    const path = details.find(({ property }) => property?.startsWith("messages["))?.property;
    if (path === undefined)
      return { ...error, kind: "rejected", cure: "Check that the id came from this channel's webhook." };
    return { ...error, kind: "unsupported", refused: PROPERTIES.find(([name]) => name.test(path))?.[1] };
  },
};
