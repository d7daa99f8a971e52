import { type Fault, type Receipt, UsageError } from "replywire";
import { QueueFullError } from "replywire/store";

/** Each error code of the API, with its HTTP status. */
export const ERROR_STATUS = {
  "invalid-body": 400,
  "invalid-request": 400,
  "unknown-channel": 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  "method-not-allowed": 405,
  "still-pending": 409,
  "too-large": 413,
  "unsupported-type": 415,
  internal: 500,
  "queue-full": 503,
  "store-failed": 503,
  "shutting-down": 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

interface Details {
  readonly faults?: readonly Fault[];
  /** What was delivered before the error. */
  readonly receipt?: Receipt;
  readonly receipts?: readonly Receipt[];
  readonly headers?: Readonly<Record<string, string>>;
  /** For the log. It may name a path, so no caller sees it. */
  readonly cause?: unknown;
}

const MAX_FAULTS = 20;
/** A message may quote a field's name, and that is as long as the caller made it. */
const MAX_MESSAGE = 1000;
const RETRY_AFTER_SECONDS = "5";

/** A failure that a caller may be told about. Its message names the cause and the cure. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly details: Details;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }

  /** Only a `UsageError` speaks of the request alone, so no other error's words are passed on. */
  static from(error: unknown): ApiError {
    if (error instanceof ApiError) return error;
    if (error instanceof UsageError)
      return new ApiError("invalid-request", error.message, { faults: error.faults });
    if (error instanceof QueueFullError) return new ApiError("queue-full", error.message);
    return internalError(error);
  }

  toResponse(): Response {
    const status = ERROR_STATUS[this.code];
    const { receipt, receipts, headers, faults = [] } = this.details;
    const error = {
      code: this.code,
      message: clip(this.message),
      faults: faults.slice(0, MAX_FAULTS).map(({ path, message }) => ({
        path: path.map((key) => (typeof key === "string" ? clip(key) : key)),
        message,
      })),
    };
    return Response.json(
      { error, receipt, receipts },
      { status, headers: { ...headers, ...(status === 503 && { "retry-after": RETRY_AFTER_SECONDS }) } },
    );
  }
}

/** A failure whose cause is for the log alone. */
export function internalError(cause: unknown): ApiError {
  return new ApiError("internal", "The server failed. Its log says why.", { cause });
}

/** The store could not be read or written. */
export function storeFailed(cause: unknown): ApiError {
  return new ApiError("store-failed", "The store is failing; the server's log says why. Try again later.", {
    cause,
  });
}

/** Blames the store for any error but a wrong call or a full queue. For calls that touch nothing else. */
export function rethrowAsStoreFailure(error: unknown): never {
  throw ApiError.from(error).code === "internal" ? storeFailed(error) : error;
}

/** The server takes nothing more. */
export function shuttingDown(): ApiError {
  return new ApiError("shutting-down", "The server is shutting down. Send what is left once it is back.", {
    headers: { connection: "close" },
  });
}

function clip(text: string): string {
  return text.length > MAX_MESSAGE ? `${text.slice(0, MAX_MESSAGE).toWellFormed()}…` : text;
}
