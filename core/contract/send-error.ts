/**
 * What a failure proves.
 *
 * - `rate-limited`: not delivered, and we were told to wait.
 * - `transient`: the same call may work later.
 * - `unsupported`: not delivered in this form; a plainer one may work.
 * - `rejected`: not delivered, and nothing sent to this conversation will be.
 * - `uncertain`: the request left and no answer came, so it may have been delivered.
 */
export type FailureKind = "rate-limited" | "transient" | "unsupported" | "rejected" | "uncertain";

/**
 * What an `unsupported` failure objected to.
 *
 * - `markup`, `length`: the text's formatting, or its size.
 * - `media`: this kind of attachment, or this album. `file`: the file, too large to go in any form.
 * - `upload`: the file in any form, for some other reason, such as a missing permission.
 * - `reply`, `buttons`: the reply target, or the buttons.
 * - `message`: the message to edit is gone, or cannot be edited.
 */
export type Refused = "markup" | "length" | "media" | "file" | "upload" | "reply" | "buttons" | "message";

/** What the core needs to know about a failure. */
export interface SendErrorOptions {
  readonly kind: FailureKind;
  readonly retryAfterMs?: number;
  /** With `unsupported`. Left out, the core tries each plainer form in turn. */
  readonly refused?: Refused;
  /** With `transient`: the platform failed after taking the request, as with a 500, so a retry may double it. */
  readonly maybeDelivered?: boolean;
  /**
   * `account`: the failure concerns every recipient. With `rate-limited` all calls wait. With `rejected` it says that
   * the credentials failed, so stored replies wait until they work again. Default `conversation`.
   */
  readonly scope?: "conversation" | "account";
  /** The platform's own code for the error, for an adapter to branch on. */
  readonly code?: string | number;
}

const BRAND = Symbol.for("replywire.SendError");

/** A failed call to a platform. It takes no `cause`, as SDK errors tend to hold the token. */
export class SendError extends Error implements SendErrorOptions {
  override readonly name = "SendError";
  readonly kind: FailureKind;
  readonly retryAfterMs: number | undefined;
  readonly refused: Refused | undefined;
  readonly maybeDelivered: boolean;
  readonly scope: "conversation" | "account";
  readonly code: string | number | undefined;

  constructor(message: string, options: SendErrorOptions) {
    const { kind, retryAfterMs, refused, maybeDelivered = false, scope = "conversation", code } = options;
    super(message);
    this.scope = scope;
    this.code = code;
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
    this.refused = refused;
    this.maybeDelivered = maybeDelivered;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** A plugin may have its own copy of this package, and its errors must still be understood. */
  static override [Symbol.hasInstance](value: unknown): value is SendError {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

/** The `code` of a failure that proves that a request never reached the platform whole. */
export const UNSENT = "unsent";

const NEVER_CONNECTED =
  /^(?:ECONNREFUSED|ConnectionRefused|FailedToOpenSocket|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ERR_TLS_|ERR_SSL_WRONG|CERT_)|_CERT(?:_|$)|^UNABLE_TO_VERIFY/;

/**
 * The failure for a request that got no answer from `platform`. It is `transient` only where the error, or
 * one of its causes, proves that no connection was made. It repeats the error's code and nothing else.
 */
export function networkFailure(platform: string, error: unknown): SendError {
  let found: string | undefined;
  let cause = error;
  for (let depth = 0; depth < 8 && typeof cause === "object" && cause !== null; depth++) {
    const { code, syscall, errors } = cause as {
      code?: unknown;
      syscall?: unknown;
      errors?: { syscall?: unknown }[];
    };
    if (typeof code === "string") {
      found = code;
      if (NEVER_CONNECTED.test(code) || (syscall ?? errors?.[0]?.syscall) === "connect") {
        return new SendError(`Could not connect to ${platform} (${code}).`, {
          kind: "transient",
          code: UNSENT,
        });
      }
    }
    cause = (cause as Error).cause;
  }
  // A connection can drop after the message was posted. A retry would then show it twice.
  return new SendError(`No answer came from ${platform}${found ? ` (${found})` : ""}.`, {
    kind: "uncertain",
  });
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  const { message } = (error ?? {}) as { message?: unknown };
  return typeof message === "string" ? message : String(error);
}
