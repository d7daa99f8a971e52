import { apiUrl, type Fetch, fetchOption } from "replywire/http";
import { fields } from "replywire/schemas";
import * as v from "valibot";

/** What is used of a service account's key file. */
export interface ServiceAccountKey {
  readonly client_email: string;
  readonly private_key: string;
  readonly private_key_id?: string;
  /** It must be Google's, or on the host of `apiUrl`. */
  readonly token_uri?: string;
  readonly [other: string]: unknown;
}

/** Options of the Google Chat channel. */
export interface GoogleChatOptions {
  /** The JSON of a service account's key file, parsed or as text. */
  readonly credentials: ServiceAccountKey | string;
  /** Default `https://chat.googleapis.com`. */
  readonly apiUrl?: string;
  /** The `function` that a pressed button names. A Workspace add-on needs its endpoint's URL. Default `replywire`. */
  readonly buttonFunction?: string;
  /** Makes the requests, in place of the channel's own connections and the engine's `proxy`. */
  readonly fetch?: Fetch;
}

/** The options once they are checked. */
export interface Settings extends GoogleChatOptions {
  readonly credentials: ServiceAccountKey;
}

const GOOGLE = /^https:\/\/(?:oauth2\.googleapis|www\.googleapis|accounts\.google)\.com\//;

const keySchema = v.object({
  client_email: v.pipe(v.string(), v.nonEmpty()),
  private_key: v.pipe(v.string(), v.nonEmpty()),
  private_key_id: v.optional(v.string()),
  token_uri: v.optional(apiUrl),
});

const shape: v.GenericSchema<GoogleChatOptions, Settings> = fields({
  credentials: v.pipe(
    v.unknown(),
    v.transform(keyIn),
    v.check(Boolean, "expected the JSON of a service account's key file, with client_email and private_key"),
  ) as v.GenericSchema<GoogleChatOptions["credentials"], ServiceAccountKey>,
  apiUrl: v.optional(apiUrl),
  buttonFunction: v.optional(v.pipe(v.string(), v.nonEmpty())),
  fetch: fetchOption,
});

export const optionsSchema: v.GenericSchema<GoogleChatOptions, Settings> = v.pipe(
  shape,
  v.check(hasTrustedIssuer, "the token_uri in credentials must be Google's, or on the host of apiUrl"),
);

/** The errors of both parsers are dropped, as they would quote a piece of the key. */
function keyIn(given: unknown): ServiceAccountKey | undefined {
  try {
    return v.parse(keySchema, typeof given === "string" ? JSON.parse(given) : given);
  } catch {
    return undefined;
  }
}

/** Whoever gets the signed assertion can get a token with it, and a key file may come from a customer. */
function hasTrustedIssuer({ credentials, apiUrl: api = "" }: Settings): boolean {
  // This check also runs when `credentials` has failed its own.
  const uri = credentials?.token_uri;
  return uri === undefined || GOOGLE.test(uri) || URL.parse(uri)?.hostname === URL.parse(api)?.hostname;
}
