/**
 * A model's output as it is written: text, bytes, or an SDK's events. It may also be an SDK's result that holds
 * such a stream, or a `Response`.
 */
export type ReplyStream =
  | AsyncIterable<unknown>
  | { getReader(): unknown }
  | { readonly fullStream: unknown }
  | { readonly body: unknown; readonly bodyUsed: boolean };

/** A stream that is being read. */
export interface OpenStream {
  next(): Promise<IteratorResult<unknown>>;
  /** Tells the source to stop, and does not wait for it to. */
  cancel(): void;
  /** The answer as the SDK's result knows it, without the text of failed attempts. */
  wholeText?(): Promise<string | undefined>;
}

interface SdkResult {
  readonly fullStream: ReplyStream;
  readonly steps?: PromiseLike<
    readonly { readonly content?: readonly { readonly type: string; readonly text?: string }[] }[]
  >;
}

/** Two readers of one stream would each get half of its words. */
const opened = new WeakSet<object>();
const ALREADY_READ = "it has already been read";

export function isReplyStream(reply: unknown): reply is ReplyStream {
  return (
    typeof reply === "object" &&
    reply !== null &&
    (Symbol.asyncIterator in reply || "getReader" in reply || "fullStream" in reply || "bodyUsed" in reply)
  );
}

/** Starts reading at once, as some SDKs drop what comes before that. A stream that cannot be read fails its first `next`. */
export function openStream(stream: ReplyStream): OpenStream {
  try {
    return open(stream);
  } catch (error) {
    return { next: () => Promise.reject(error), cancel() {} };
  }
}

function open(stream: ReplyStream): OpenStream {
  if ("fullStream" in stream)
    return { ...open((stream as SdkResult).fullStream), wholeText: () => textOfSteps(stream as SdkResult) };
  if ("bodyUsed" in stream) {
    const { ok, status, body } = stream as Response;
    if (!ok || !body) throw new Error(`its server answered ${status}${body ? "" : " with no body"}`);
    return open(body);
  }
  // An SDK's helper that has `ended` would never answer.
  if (opened.has(stream) || (stream as { ended?: unknown }).ended === true) throw new Error(ALREADY_READ);
  opened.add(stream);
  // A reader can be cancelled in the middle of a read, where an iterator would first wait for that to end.
  if ("getReader" in stream) {
    const reader = stream.getReader() as ReadableStreamDefaultReader<unknown>;
    return {
      next: () => reader.read() as Promise<IteratorResult<unknown>>,
      cancel: () => void reader.cancel().catch(() => {}),
    };
  }
  const iterator = stream[Symbol.asyncIterator]();
  return {
    next: () => iterator.next(),
    cancel: () => void (async () => iterator.return?.())().catch(() => {}),
  };
}

async function textOfSteps(result: SdkResult): Promise<string | undefined> {
  const parts = (await result.steps)?.flatMap(({ content = [] }) =>
    content.filter(({ type }) => type === "text"),
  );
  return parts?.map(({ text }) => text).join("\n\n");
}
