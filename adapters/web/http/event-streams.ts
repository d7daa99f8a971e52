import type { ChannelContext } from "replywire";
import type { Update } from "../archive.js";
import type { Conversations } from "../conversations.js";
import { Outlet } from "./outlet.js";
import type { Presenter } from "./presenter.js";
import { Refusal, unauthorized } from "./refusal.js";

/** A reader with more than this unread is dropped. It loses nothing, since it resumes from the journal. */
const MAX_BACKLOG_BYTES = 1024 * 1024;
const REPLAY_BATCH = 16;
/** Proxies close a connection that is silent for a minute or so. */
const HEARTBEAT_MS = 15_000;
const HEARTBEAT = Buffer.from(":\n\n");

/** How long a reader's credentials hold. */
export interface Admission {
  /** When the reader must show them again. */
  readonly until: number;
  /** When the conversation had last been forgotten. If it is forgotten again, they must be shown at once. */
  readonly forgottenAt: number;
}

/** One request for events. */
export interface Reading extends Admission {
  readonly conversation: string;
  /** The last revision that the reader has. Default: the latest. */
  readonly after: number | undefined;
  readonly presenter: Presenter;
  readonly signal: AbortSignal;
}

/** The open streams of server-sent events. */
export class EventStreams {
  readonly #conversations: Conversations;
  readonly #context: ChannelContext;
  /** Each stream, with the function that writes to it. */
  readonly #open = new Map<Outlet, (chunk: Uint8Array) => void>();
  /** All of a conversation's readers are given the same update, and so share its bytes. */
  readonly #encoded = new WeakMap<Update, Uint8Array>();
  #stopHeartbeat: (() => void) | undefined;
  #isClosed = false;

  constructor(conversations: Conversations, context: ChannelContext) {
    this.#conversations = conversations;
    this.#context = context;
  }

  /** Replays what the reader has missed, at the reader's own pace, and then follows the conversation. */
  async open(reading: Reading): Promise<ReadableStream<Uint8Array>> {
    const { conversation, after = Infinity, until, forgottenAt, signal } = reading;
    const { clock, logger } = this.#context;
    const archive = this.#conversations.archive(conversation);
    const latest = await archive.revision();
    if ((await archive.forgottenAt()) > forgottenAt)
      throw unauthorized("The conversation has just been forgotten.");
    if (this.#isClosed) throw new Refusal(503, "The server is shutting down.");

    const { feed, release } = this.#conversations.follow(conversation);
    // An id above the latest revision came from a store that has since been replaced.
    let cursor = Math.min(after, latest);
    let stopListening: (() => void) | undefined;

    const write = (chunk: Uint8Array): void => {
      if (outlet.backlogBytes > MAX_BACKLOG_BYTES || clock.now() >= until) outlet.end();
      else outlet.write(chunk);
    };
    const revokes = ({ event, revision }: Update): boolean =>
      event.type === "clear" && revision! > forgottenAt;
    const pass = (update: Update): void => {
      if (revokes(update)) outlet.end(this.#encode(update, reading));
      else if ((update.revision ?? Infinity) > cursor) write(this.#encode(update, reading));
    };
    const replay = async (): Promise<void> => {
      await feed.settled();
      if (feed.revision === undefined) return outlet.end();
      while (!outlet.isEnded && cursor < feed.revision) {
        const reached: number = feed.revision;
        const updates = await archive.since(cursor, REPLAY_BATCH);
        cursor = updates.at(-1)?.revision ?? reached;
        if (updates.some(revokes)) return pass(updates[0]!);
        if (updates.length > 0)
          return write(Buffer.concat(updates.map((update) => this.#encode(update, reading))));
      }
      if (!outlet.isEnded) stopListening = feed.listen(pass);
      if (outlet.isEnded) stopListening?.();
    };

    let replaying: Promise<void> = Promise.resolve();
    const onIdle = (): void => {
      if (stopListening) return;
      replaying = replaying
        .then(() => (stopListening ? undefined : replay()))
        .catch((error: unknown) => {
          logger.warn({ err: error }, "Could not read a web conversation");
          outlet.end();
        });
    };
    const end = (): void => outlet.end();
    const outlet = new Outlet(onIdle, () => {
      stopListening?.();
      release();
      signal.removeEventListener("abort", end);
      this.#remove(outlet);
    });

    this.#open.set(outlet, write);
    this.#stopHeartbeat ??= this.#beatLater();
    signal.addEventListener("abort", end);
    // With an id from the start, even a reader that has had no event yet resumes from the right place.
    write(Buffer.from(`retry: 1000\nid: ${cursor}\n\n`));
    if (signal.aborted) end();
    return outlet.body;
  }

  close(): void {
    this.#isClosed = true;
    for (const outlet of this.#open.keys()) outlet.end();
  }

  #encode(update: Update, { conversation, presenter }: Reading): Uint8Array {
    let bytes = this.#encoded.get(update);
    if (bytes) return bytes;
    const { event, revision, position = 0 } = update;
    const served =
      event.type === "message"
        ? { ...event, message: presenter.present(conversation, { message: event.message, position }) }
        : event;
    bytes = Buffer.from(
      `${revision === undefined ? "" : `id: ${revision}\n`}data: ${JSON.stringify(served)}\n\n`,
    );
    this.#encoded.set(update, bytes);
    return bytes;
  }

  #beatLater(): () => void {
    const beat = (): void => {
      this.#stopHeartbeat = this.#beatLater();
      for (const write of this.#open.values()) write(HEARTBEAT);
    };
    return this.#context.clock.after(HEARTBEAT_MS, beat, "watch");
  }

  #remove(outlet: Outlet): void {
    this.#open.delete(outlet);
    if (this.#open.size > 0) return;
    this.#stopHeartbeat?.();
    this.#stopHeartbeat = undefined;
  }
}
