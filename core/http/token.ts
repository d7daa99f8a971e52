import type { ChannelContext } from "../contract/define-channel.js";

/** An access token, as its issuer gave it. */
export interface IssuedToken {
  readonly token: string;
  readonly expiresInMs: number;
}

/** A bearer token that is renewed before it expires, and once after the platform has refused it. */
export interface CachedToken {
  get(context: Pick<ChannelContext, "clock" | "addSecret">): Promise<string>;
  /** Forgets a token that was refused, unless a newer one has already replaced it. */
  drop(token: string): void;
}

const RENEW_EARLY_MS = 60_000;
const RENEW_TIMEOUT_MS = 20_000;

/** Calls that need a token at the same time share one renewal, so it has a `signal` of its own. */
export function cachedToken(issue: (signal: AbortSignal) => Promise<IssuedToken>): CachedToken {
  let current: { readonly token: string; readonly renewAt: number } | undefined;
  let renewing: Promise<string> | undefined;

  const renew: CachedToken["get"] = async ({ clock, addSecret }) => {
    const askedAt = clock.now();
    const { token, expiresInMs } = await issue(AbortSignal.timeout(RENEW_TIMEOUT_MS));
    addSecret(token);
    current = { token, renewAt: askedAt + Math.max(expiresInMs / 2, expiresInMs - RENEW_EARLY_MS) };
    return token;
  };
  return {
    async get(context) {
      if (current && context.clock.now() < current.renewAt) return current.token;
      return (renewing ??= renew(context).finally(() => (renewing = undefined)));
    },
    drop(token) {
      if (current?.token === token) current = undefined;
    },
  };
}

/** A token, or the host's function that gives the current one. */
export type TokenOption = string | (() => string | Promise<string>);

/** The `auth` for such an option. A function is asked before each request, and once more after a 401. */
export function bearer(token: TokenOption): string | CachedToken {
  if (typeof token === "string") return `Bearer ${token}`;
  return cachedToken(async () => ({ token: await token(), expiresInMs: 0 }));
}
