import type { Address } from "replywire";
import { fields, given, positive } from "replywire/schemas";
import * as v from "valibot";

/** Says whether a request may read a conversation. Only `true` lets it in. */
export type Authorize = (request: Request, conversation: string) => boolean | Promise<boolean>;

/** One folder for all conversations, or a function that gives a target its own, or none. */
export type CanvasDir = string | ((target: Address) => string | undefined);

/** Options of the web channel. With neither `authorize` nor `tokens`, every HTTP request is refused. */
export interface WebOptions {
  readonly authorize?: Authorize;
  /** Also lets in the tokens that `createToken` makes. */
  readonly tokens?: boolean;
  /** The folder that holds a folder for each embed's `ref`, with an `index.html` in it. */
  readonly canvasDir?: CanvasDir;
  /** The outside origins that an embed's `url` may be framed from. Any other is shown as a link. */
  readonly frameOrigins?: readonly string[];
  /** The origins of pages that may read conversations, other than the handler's own. */
  readonly corsOrigins?: readonly string[];
  /** How long the URL of an attachment or canvas document works after it is read. Default one hour. */
  readonly urlTtlMs?: number;
  /** How long a message and its files are kept after its last change. Default: until it is deleted. */
  readonly keepForMs?: number;
}

export const DEFAULT_TTL_MS = 60 * 60_000;

const origin = v.pipe(
  v.string(),
  v.check(
    (text) => /^https?:\/\/[^/?#@*]+\/?$/i.test(text) && URL.canParse(text),
    "expected an origin such as https://example.com, with no path or wildcard",
  ),
  v.transform((text) => new URL(text).origin),
);

export const optionsSchema: v.GenericSchema<WebOptions> = fields({
  authorize: v.optional(given<Authorize>("function")),
  tokens: v.optional(v.boolean()),
  canvasDir: v.optional(
    v.union(
      [v.pipe(v.string(), v.nonEmpty("must not be empty")), given<Exclude<CanvasDir, string>>("function")],
      "expected a folder, or a function of the target",
    ),
  ),
  frameOrigins: v.optional(v.array(origin)),
  corsOrigins: v.optional(v.array(origin)),
  urlTtlMs: v.optional(positive),
  keepForMs: v.optional(positive),
});
