import { apiUrl, type Fetch, fetchOption, renewableToken, type TokenOption } from "replywire/http";
import { fields } from "replywire/schemas";
import * as v from "valibot";

/** Options of the Matrix channel. */
export interface MatrixOptions {
  /** The base URL of the homeserver's client API, such as `https://matrix-client.matrix.org`. */
  readonly homeserver: string;
  /** The account's access token, or a function that gives the current one before each request. */
  readonly token: TokenOption;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

export const optionsSchema: v.GenericSchema<MatrixOptions> = fields({
  homeserver: apiUrl,
  token: renewableToken("Log in as the bot's account to get an access token"),
  fetch: fetchOption,
});
