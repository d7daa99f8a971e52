import QuickLRU from "quick-lru";
import { type Attachment, type Clock, SendError, sleep } from "replywire";

/** Telegram's id for each of a message's files, where it has one. */
export type Ids = readonly (string | undefined)[];

/** A waiting call has already been counted against the rate. After a longer wait, many would leave at once and exceed it. */
const PATIENCE_MS = 500;
const LONGEST_WAIT_MS = 30_000;

/** The ids that stand in for the bytes of files that Telegram has been given, or is being given now. */
export class FileIds {
  readonly #known = new QuickLRU<string, string>({ maxSize: 1000 });
  readonly #uploads = new Map<string, { readonly since: number; readonly ended: Promise<unknown> }>();
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Calls `send` once no other call is uploading one of these files, and keeps the ids that it gives. */
  async use(
    files: readonly Attachment[],
    signal: AbortSignal,
    send: (known: Ids) => Promise<Ids>,
  ): Promise<void> {
    const keys = files.map(keyOf);
    const until = this.#clock.now() + PATIENCE_MS;
    // If an upload fails, the first of those that waited for it takes its place.
    for (let upload; !signal.aborted && (upload = keys.map((key) => this.#uploads.get(key)).find(Boolean));)
      await this.#waitFor(upload, until, signal);

    const claimed = signal.aborted ? [] : keys.filter((key) => !this.#known.has(key));
    const sending = send(keys.map((key) => this.#known.get(key)))
      .then((ids) => ids.forEach((id, index) => id && this.#known.set(keys[index]!, id)))
      .finally(() => claimed.forEach((key) => this.#uploads.delete(key)));
    const upload = { since: this.#clock.now(), ended: sending.catch(() => {}) };
    for (const key of claimed) this.#uploads.set(key, upload);
    return sending;
  }

  /** Forgets ids that Telegram has refused, but none that another call has replaced meanwhile. */
  forget(files: readonly Attachment[], refused: Ids): void {
    for (const key of files.map(keyOf)) if (refused.includes(this.#known.peek(key))) this.#known.delete(key);
  }

  async #waitFor(
    { since, ended }: { since: number; ended: Promise<unknown> },
    until: number,
    signal: AbortSignal,
  ): Promise<void> {
    const over = new AbortController();
    void ended.then(() => over.abort());
    const interrupted = AbortSignal.any([signal, over.signal]);
    await sleep(this.#clock, Math.max(0, until - this.#clock.now()), interrupted, "watch");
    if (interrupted.aborted) return;
    // Each wait is as long as the upload has taken so far, so that a slow one costs few attempts.
    const retryAfterMs = Math.min(this.#clock.now() - since, LONGEST_WAIT_MS);
    throw new SendError("The same file is still being uploaded for another chat.", {
      kind: "rate-limited",
      retryAfterMs,
    });
  }
}

/** An id serves only as the kind of media that it was uploaded as, and keeps its name. */
function keyOf({ kind, digest, name }: Attachment): string {
  return `${kind} ${digest} ${name}`;
}
