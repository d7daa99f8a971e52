import { hash } from "node:crypto";
import { fields } from "replywire/schemas";
import * as v from "valibot";
import { ApiError } from "./api-error.js";

export const SCOPES = ["send", "operate"] as const;

/** `send` delivers and changes replies. `operate` reads and settles the outbox, erases, and watches. */
export type Scope = (typeof SCOPES)[number];

/** A token, and what its holder may do. */
export interface ApiToken {
  readonly token: string;
  /** Default: both. */
  readonly scopes?: readonly Scope[];
  /** The only channels that it reaches. Default: all. */
  readonly channels?: readonly string[];
}

/** A token that every client can put in a header unchanged. */
export const tokenSchema = v.pipe(
  v.string(),
  v.regex(/^[!-~]+$/, "expected ASCII with no spaces, such as the output of: openssl rand -hex 32"),
);

const NOT_EMPTY = "must not be empty; leave it out to allow all";

export const tokensSchema = v.pipe(
  v.array(
    fields({
      token: tokenSchema,
      scopes: v.optional(v.pipe(v.array(v.picklist(SCOPES)), v.nonEmpty(NOT_EMPTY))),
      channels: v.optional(v.pipe(v.array(v.string()), v.nonEmpty(NOT_EMPTY))),
    }),
  ),
  v.check(
    (tokens) => new Set(tokens.map(({ token }) => token)).size === tokens.length,
    "the same token is given twice; give each its own",
  ),
);

/** What the holder of one token may do. */
export class Caller {
  readonly #scopes: readonly Scope[];
  readonly #channels: ReadonlySet<string> | undefined;

  constructor({ scopes = SCOPES, channels }: Omit<ApiToken, "token">) {
    this.#scopes = scopes;
    this.#channels = channels && new Set(channels);
  }

  reaches(channel: string): boolean {
    return this.#channels?.has(channel) ?? true;
  }

  /** Throws unless the token has one of these scopes. */
  checkScope(scopes: readonly Scope[]): void {
    if (!scopes.some((scope) => this.#scopes.includes(scope)))
      throw new ApiError("forbidden", `This route needs a token with the scope "${scopes[0]}".`);
  }

  checkChannel(channel: string): void {
    if (!this.reaches(channel))
      throw new ApiError("forbidden", `This token does not reach the channel "${channel}".`);
  }

  /** The channel that a filter must name for this token. None stands for all. */
  narrow(channel: string | undefined): string | undefined {
    if (channel !== undefined || !this.#channels) return channel;
    const names = [...this.#channels];
    if (names.length === 1) return names[0];
    throw new ApiError("forbidden", `This token needs a channel to be named: one of ${names.join(", ")}.`);
  }

  checkAllChannels(): void {
    if (this.#channels)
      throw new ApiError("forbidden", "This route tells of every channel, and this token reaches only some.");
  }
}

/** Makes the function that says whose a request is, and throws if it carries none of the tokens. */
export function authenticator(tokens: readonly ApiToken[]): (request: Request) => Caller {
  // They are looked up by digest, so the time taken tells nothing of any token.
  const digest = (text: string): string => hash("sha256", text);
  const callers = new Map(tokens.map((given) => [digest(given.token), new Caller(given)]));
  return (request) => {
    const given = /^bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
    const caller = given && callers.get(digest(given));
    if (caller) return caller;
    throw new ApiError(
      "unauthorized",
      `The token is ${given ? "wrong" : "missing"}. Send the server's token as "Authorization: Bearer TOKEN".`,
      { headers: { "www-authenticate": "Bearer" } },
    );
  };
}
