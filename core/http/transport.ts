/** A request as it goes on the wire. */
export interface WireRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: Record<string, string>;
  readonly body: string | Uint8Array | AsyncIterable<Uint8Array> | undefined;
  readonly signal: AbortSignal | undefined;
  readonly maxAnswerBytes: number;
}

/** An answer, read whole. Header names are in lower case. */
export interface WireAnswer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly text: string;
}

/** The network under an HTTP client. It follows no redirect and sets no timeout, as the core times each call. */
export interface Transport {
  send(request: WireRequest): Promise<WireAnswer>;
  close?(): Promise<void>;
}

/** The failure of a request for which no connection was made, so that nothing of it left. */
export class NotConnected extends Error {}

/** An answer that is too large to read. A refusal is still told by its status, and anything else proves nothing. */
export function unread({ status, headers }: Omit<WireAnswer, "text">): WireAnswer {
  if (status >= 300) return { status, headers, text: "" };
  throw Object.assign(new Error("The answer is too large."), { code: "ANSWER_TOO_LARGE" });
}
