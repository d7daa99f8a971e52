import { apiUrl, type Fetch, fetchOption, token } from "replywire/http";
import { fields } from "replywire/schemas";
import * as v from "valibot";

/** Options of the Microsoft Teams channel. */
export interface TeamsOptions {
  /** The bot's Microsoft App ID. */
  readonly appId: string;
  /** The value of a client secret of that app. */
  readonly appSecret: string;
  /** The id or domain of the bot's own tenant. Default `botframework.com`, which is for a multi-tenant bot. */
  readonly tenant?: string;
  /** Where messages go. Default `https://smba.trafficmanager.net/teams`. */
  readonly serviceUrl?: string;
  /** Further URLs under which a reply's `extras.serviceUrl` may lie. The bot's token is sent to it. */
  readonly allowedServiceUrls?: readonly string[];
  /** Where the secret is exchanged for a token. Default: the tenant's endpoint at `login.microsoftonline.com`. */
  readonly tokenUrl?: string;
  /** The token's scope, for a government cloud. Default `https://api.botframework.com/.default`. */
  readonly scope?: string;
  /** Sends headings, lists and tables as such, in a format that Teams has in preview. */
  readonly richMessages?: boolean;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

/** A reply's `extras` on Teams. */
export interface TeamsExtras {
  /** That of the activity being answered. It must be one that the channel's options allow. */
  readonly serviceUrl?: string;
}

export const optionsSchema: v.GenericSchema<TeamsOptions> = fields({
  appId: token("Copy the Microsoft App ID from the Configuration page of the Azure Bot"),
  appSecret: token("Make one under Certificates & secrets in the bot's app registration, and copy its value"),
  tenant: v.optional(v.pipe(v.string(), v.regex(/^\w[\w.-]*$/, "expected a tenant's id or domain"))),
  serviceUrl: v.optional(apiUrl),
  allowedServiceUrls: v.optional(v.array(apiUrl)),
  tokenUrl: v.optional(apiUrl),
  scope: v.optional(v.string()),
  richMessages: v.optional(v.boolean()),
  fetch: fetchOption,
});

export const extrasSchema: v.GenericSchema<TeamsExtras> = fields({ serviceUrl: v.optional(apiUrl) });
