import type { ChannelContext } from "../contract/define-channel.js";
import { SendError } from "../contract/send-error.js";
import type { Fields } from "./body.js";
import { httpClient } from "./client.js";
import type { Fetch } from "./fetch-transport.js";
import { type CachedToken, cachedToken } from "./token.js";

/** An OAuth 2 token endpoint, and what to ask it. */
export interface OAuthOptions {
  /** The endpoint's name, for messages. */
  readonly platform: string;
  readonly url: string;
  /** The form that asks for a token. It is made anew for each renewal. */
  grant(): Fields | Promise<Fields>;
  /** A sentence that tells the operator what to do if the grant is refused. */
  readonly cure: string;
  readonly fetch?: Fetch;
}

interface TokenAnswer {
  readonly access_token?: unknown;
  readonly expires_in?: number | string;
  readonly error?: string;
  readonly error_description?: string;
}

const USUAL_LIFE_SECONDS = 3600;

/** A {@link cachedToken} from an OAuth 2 endpoint. A refused grant counts as the failure of the channel's credentials. */
export function oauthToken(context: ChannelContext, options: OAuthOptions): CachedToken {
  const { platform, url, cure, fetch } = options;
  const refused = { kind: "rejected", scope: "account", cure } as const;
  const endpoint = httpClient<TokenAnswer>(context, {
    platform,
    baseUrl: url,
    fetch,
    statuses: { 400: refused, 401: refused, 403: refused, 404: refused },
    errorOf: ({ body }) => !!body.error && { code: body.error, message: body.error_description },
  });
  return cachedToken(async (signal) => {
    const answer = await endpoint.post<TokenAnswer>(url, { form: await options.grant(), signal });
    const { access_token: token, expires_in: seconds } = answer;
    if (typeof token !== "string" || !token)
      throw new SendError(`${platform} gave no token. ${cure}`, refused);
    return { token, expiresInMs: (Number(seconds) || USUAL_LIFE_SECONDS) * 1000 };
  });
}
