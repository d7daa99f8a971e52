import { type Adapter, type ChannelPlugin, defineChannel, type ReadsCallbacks, SendError } from "replywire";
import { httpClient } from "replywire/http";
import { OUTCOMES, twilioReports } from "./callback.js";
import { capabilitiesFor } from "./capabilities.js";
import { errorTables, reasonOf } from "./errors.js";
import { normalizeNumber } from "./number.js";
import { optionsSchema, type TwilioOptions } from "./options.js";
import { renderSms } from "./render.js";

/** The SMS channel's adapter. It reads callbacks if it has a `statusCallback`. */
export type TwilioAdapter = Adapter & ReadsCallbacks;

interface CreatedMessage {
  readonly sid?: string;
  readonly status?: string;
  readonly error_code?: number | null;
}

const MESSAGING_SERVICE = /^MG[\da-f]{32}$/i;

/** SMS and MMS, through Twilio. `to` is a phone number. */
export const twilio: ChannelPlugin<TwilioOptions, TwilioAdapter> = defineChannel({
  name: "twilio",
  options: optionsSchema,
  normalizeTarget: ({ to }) => ({ to: normalizeNumber(to), thread: undefined }),
  create(options, context): TwilioAdapter {
    const { accountSid, apiKey, token, from, statusCallback, apiUrl = "https://api.twilio.com" } = options;
    const credentials = btoa(`${apiKey ?? accountSid}:${token}`);
    context.addSecret(credentials);
    const api = httpClient(context, {
      ...errorTables,
      baseUrl: apiUrl,
      auth: `Basic ${credentials}`,
      fetch: options.fetch,
    });
    const account = `/2010-04-01/Accounts/${accountSid}`;
    const sender = MESSAGING_SERVICE.test(from)
      ? { MessagingServiceSid: from }
      : { From: normalizeNumber(from) };
    const signingToken = apiKey ? options.authToken : token;

    return {
      capabilities: capabilitiesFor(options.mms),
      render: renderSms,

      async send({ body, media }, { to, signal }) {
        const form = {
          To: to,
          ...sender,
          Body: body || undefined,
          MediaUrl: media.map(({ url }) => url!),
          StatusCallback: statusCallback,
          SmartEncoded: options.smartEncoded,
        };
        const {
          sid,
          status = "",
          error_code,
        } = await api.post<CreatedMessage>(`${account}/Messages.json`, { form, signal });
        if (OUTCOMES.get(status) === "failed")
          throw new SendError(reasonOf(status, error_code), { kind: "rejected" });
        if (!sid) throw new SendError("Twilio's answer named no message.", { kind: "uncertain" });
        return { messageIds: [sid] };
      },

      async check(signal) {
        if (apiKey) {
          // A standard key may not read the account itself.
          await api.get(`${account}/Messages.json`, { query: { PageSize: 1 }, signal });
          return `${accountSid} (${from})`;
        }
        const { friendly_name: name, status = "active" } = await api.get<Record<string, string>>(
          `${account}.json`,
          { signal },
        );
        if (name === undefined)
          throw new SendError("The answer named no Twilio account. Check apiUrl.", { kind: "rejected" });
        if (status !== "active")
          throw new SendError(`The Twilio account is ${status}.`, { kind: "rejected", scope: "account" });
        return `${name} (${from})`;
      },

      ...(statusCallback &&
        signingToken && {
          readCallback({ headers, body }) {
            const signature = headers.get("x-twilio-signature");
            const reports = twilioReports({ body, signature }, { token: signingToken, statusCallback });
            return reports && { reports, answer: "" };
          },
        }),
    };
  },
});
