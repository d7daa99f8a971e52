import { SendError, type SendErrorOptions } from "../contract/send-error.js";
import type { WireAnswer } from "./transport.js";

/** A platform's answer. Header names are in lower case. */
export interface Answer<Body = unknown> extends WireAnswer {
  /** The answer as JSON. It is an empty object if the answer is not a JSON object or array. */
  readonly body: Body;
  /** Whether the answer was JSON. A proxy's error page is not. */
  readonly isJson: boolean;
}

/** What one kind of error proves. What it leaves out comes from the HTTP status. */
export interface ErrorRule extends Partial<Omit<SendErrorOptions, "code">> {
  /** A sentence that tells the operator what to do. */
  readonly cure?: string;
}

/** An error as the platform reported it. It may carry its own rule, which beats the tables. */
export interface PlatformError extends ErrorRule {
  readonly code?: string | number;
  readonly message?: string;
}

/** How to read one platform's errors. */
export interface ErrorTables<Body> {
  /** The platform's name, for messages. */
  readonly platform: string;
  /** Finds the platform's own error in an answer of any status. A 5xx without one is a gateway's. */
  errorOf?(answer: Answer<Body>): PlatformError | undefined | null | false;
  /** By the platform's code. */
  readonly errors?: Readonly<Record<string | number, ErrorRule>>;
  /** By HTTP status, where the platform departs from the usual meaning or has a cure of its own. */
  readonly statuses?: Readonly<Record<number, ErrorRule>>;
}

const PASSING_FAULT = { kind: "transient", maybeDelivered: true } as const;
const STATUSES: Readonly<Record<number, ErrorRule>> = {
  400: { kind: "unsupported" },
  401: { kind: "rejected", scope: "account", cure: "Check the channel's credentials." },
  407: { kind: "rejected", scope: "account", cure: "Check the proxy's credentials." },
  408: { kind: "transient" },
  // No platform's text limit comes near a server's limit on requests, so shorter text would not help.
  413: { kind: "unsupported", refused: "file" },
  415: { kind: "unsupported", refused: "media" },
  422: { kind: "unsupported" },
  425: { kind: "transient" },
  429: { kind: "rate-limited" },
  500: PASSING_FAULT,
  502: PASSING_FAULT,
  503: PASSING_FAULT,
};
const REDIRECT: ErrorRule = { kind: "rejected", cure: "Redirects are not followed, so check the URL." };
const MAX_REASON_LENGTH = 500;

/** What an answer proves, or nothing if the call did its job. `now` is for a `Retry-After` that is a date. */
export function classify<Body>(
  answer: Answer<Body>,
  tables: ErrorTables<Body>,
  now: number,
): SendError | undefined {
  const { status, headers } = answer;
  const error = errorIn(answer, tables);
  if (!error && status >= 200 && status < 300) return undefined;

  const { code, message, ...own } = error ?? {};
  const reason =
    typeof message === "object" && message !== null ? JSON.stringify(message) : String(message ?? "");
  const known =
    code !== undefined && Object.hasOwn(tables.errors ?? {}, code) ? tables.errors![code] : undefined;
  // A gateway that gave up on the platform does not know what the platform went on to do.
  const isGateways = status >= 500 && tables.errorOf !== undefined && !error;
  const usual = isGateways
    ? undefined
    : (STATUSES[status] ?? (status >= 300 && status < 400 ? REDIRECT : undefined));
  const { cure, ...rule } = [tables.statuses?.[status], known, own].reduce<ErrorRule>(refine, {
    kind: status >= 500 ? "uncertain" : "rejected",
    ...usual,
  });

  const said = reason ? `: ${shortened(reason).replace(/\.$/, "")}` : "";
  const coded = code === undefined || code === reason || code === status ? "" : ` (${code})`;
  return new SendError(`${tables.platform} answered ${status}${said}${coded}.${cure ? ` ${cure}` : ""}`, {
    ...rule,
    kind: rule.kind!,
    retryAfterMs: rule.retryAfterMs ?? retryAfterMs(headers["retry-after"], now),
    code,
  });
}

/** A `catch` handler that ignores a failure with one of these codes, and throws any other. */
export function tolerate(...codes: readonly (string | number)[]): (error: SendError) => undefined {
  return (error) => {
    if (!codes.some((code) => code === error.code)) throw error;
  };
}

/** `errorOf` may trip over an answer that is not the platform's, such as a gateway's page. The status then decides. */
function errorIn<Body>(answer: Answer<Body>, { errorOf }: ErrorTables<Body>): PlatformError | undefined {
  try {
    return errorOf?.(answer) || undefined;
  } catch {
    return undefined;
  }
}

/** Cut between words, as half of a secret would not be known for one. */
function shortened(reason: string): string {
  if (reason.length <= MAX_REASON_LENGTH) return reason;
  return `${reason.slice(0, Math.max(0, reason.lastIndexOf(" ", MAX_REASON_LENGTH)))}…`;
}

/** A rule that names a kind replaces the one before, whose details were about another kind of failure. */
function refine(earlier: ErrorRule, rule: ErrorRule = {}): ErrorRule {
  const given = Object.fromEntries(Object.entries(rule).filter(([, value]) => value !== undefined));
  return rule.kind ? given : { ...earlier, ...given };
}

function retryAfterMs(header: string | undefined, now: number): number | undefined {
  if (!header) return undefined;
  const ms = /^-?[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return Number.isFinite(ms) ? Math.max(0, Math.ceil(ms)) : undefined;
}
