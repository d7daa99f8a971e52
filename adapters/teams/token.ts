import type { ChannelContext } from "replywire";
import { type CachedToken, oauthToken } from "replywire/http";
import type { TeamsOptions } from "./options.js";

/** The bot's access token, which Microsoft Entra gives for its secret. */
export function appToken(options: TeamsOptions, context: ChannelContext): CachedToken {
  const {
    appId,
    appSecret,
    tenant = "botframework.com",
    scope = "https://api.botframework.com/.default",
  } = options;
  return oauthToken(context, {
    platform: "Microsoft's sign-in service",
    url: options.tokenUrl ?? `https://login.microsoftonline.com/${tenant}/oauth2/v2.0/token`,
    cure: "Check appId and tenant, and that appSecret is a secret's value and has not expired.",
    fetch: options.fetch,
    grant: () => ({ grant_type: "client_credentials", client_id: appId, client_secret: appSecret, scope }),
  });
}
