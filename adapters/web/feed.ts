import type { ChannelContext } from "replywire";
import type { Archive, Update } from "./archive.js";
import { DRAFT_LIFE_MS } from "./draft-life.js";
import type { Draft } from "./drafts.js";
import type { DraftEvent, WebEvent } from "./message.js";
import { hear, type Signal, tell } from "./signals.js";

const BATCH = 64;
const REREAD_MS = 1000;

export type Listener = (update: Update) => void;

/**
 * One conversation's events, in order, for all its listeners in this process. A signal only says that there
 * is something to read: messages come from the journal, so one that is lost or late can skip or repeat none.
 */
export class Feed {
  readonly #archive: Archive;
  readonly #context: ChannelContext;
  readonly #listeners = new Set<Listener>();
  readonly #drafts = new Map<string | undefined, Draft>();
  readonly #statuses = new Map<string | undefined, { readonly text: string; readonly changedAt: number }>();
  readonly #stopHearing: () => void;
  #revision: number | undefined;
  #work: Promise<void> = Promise.resolve();
  #cancelRead: (() => void) | undefined;
  #isClosed = false;

  constructor(archive: Archive, context: ChannelContext) {
    this.#archive = archive;
    this.#context = context;
    this.#stopHearing = hear(context.journal, archive.topic, (signal) => this.#queue(signal));
    this.#queue(undefined);
  }

  /** The last stored change that listeners were told of. Unknown until the store has first been read. */
  get revision(): number | undefined {
    return this.#revision;
  }

  /** Resolves once listeners have been told of every signal heard so far. */
  settled(): Promise<void> {
    return this.#work;
  }

  /** The listener first gets the text so far of each draft, and each status. The function returned removes it. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    for (const [thread, { text, replyTo, changedAt }] of this.#drafts) {
      if (this.#context.clock.now() - changedAt > DRAFT_LIFE_MS) this.#endDraft(thread);
      else listener({ event: draftEvent({ thread, replyTo, keep: 0, append: text }) });
    }
    for (const [thread, { text, changedAt }] of this.#statuses) {
      if (this.#context.clock.now() - changedAt > DRAFT_LIFE_MS) this.#setStatus(thread, null);
      else listener({ event: statusEvent(thread, text) });
    }
    return () => void this.#listeners.delete(listener);
  }

  close(): void {
    this.#isClosed = true;
    this.#cancelRead?.();
    this.#stopHearing();
    this.#listeners.clear();
  }

  #queue(signal: Signal | undefined): void {
    this.#work = this.#work
      .then(() => this.#handle(signal))
      .catch((error: unknown) => this.#readLater(error));
  }

  /** No further signal may come, and listeners would never hear of the message that could not be read. */
  #readLater(error: unknown): void {
    this.#context.logger.warn({ err: error }, "Could not read a web conversation");
    this.#cancelRead?.();
    if (!this.#isClosed)
      this.#cancelRead = this.#context.clock.after(REREAD_MS, () => this.#queue(undefined), "watch");
  }

  async #handle(signal: Signal | undefined): Promise<void> {
    switch (signal?.type) {
      case undefined:
        this.#askForDrafts();
        return this.#catchUp();
      case "written":
      case "forgotten":
        return this.#catchUp();
      case "draft":
        return this.#applyDraft(signal);
      case "draft-end":
        return this.#endDraft(signal.thread);
      case "status":
        return this.#setStatus(signal.thread, signal.text);
      case "typing":
        return this.#emit({ event: signal });
    }
  }

  async #catchUp(): Promise<void> {
    if (this.#revision === undefined) {
      this.#revision = await this.#archive.revision();
      return;
    }
    const start = this.#revision;
    for (let isMore = true; isMore;) {
      const updates: Required<Update>[] = await this.#archive.since(this.#revision, BATCH);
      for (const update of updates) {
        const { event, revision, position } = update;
        this.#revision = revision;
        this.#emit(update);
        const isReply = event.type === "message" && event.message.role === "assistant" && position > start;
        if (isReply) this.#endDraft(event.message.thread);
        if (event.type === "clear") for (const shown of [this.#drafts, this.#statuses]) shown.clear();
      }
      isMore = updates.length === BATCH || updates[0]?.event.type === "clear";
    }
  }

  #applyDraft(signal: Extract<Signal, { type: "draft" }>): void {
    const { thread, replyTo, keep, append, base, version } = signal;
    const known = this.#drafts.get(thread);
    if (known?.version === version) return;
    if (keep > 0 && known?.version !== base) return this.#askForDrafts();
    const text = (known?.text.slice(0, keep) ?? "") + append;
    this.#drafts.set(thread, { text, replyTo, version, changedAt: this.#context.clock.now() });
    this.#emit({ event: draftEvent(signal) });
  }

  #endDraft(thread: string | undefined): void {
    if (this.#drafts.delete(thread)) this.#emit({ event: { type: "draft-end", ...(thread && { thread }) } });
  }

  #setStatus(thread: string | undefined, text: string | null): void {
    if (text !== null) this.#statuses.set(thread, { text, changedAt: this.#context.clock.now() });
    else if (!this.#statuses.delete(thread)) return;
    this.#emit({ event: statusEvent(thread, text) });
  }

  #askForDrafts(): void {
    tell(this.#context.journal, this.#archive.topic, { type: "drafts-wanted" });
  }

  #emit(update: Update): void {
    for (const listener of this.#listeners) listener(update);
  }
}

function draftEvent({ thread, replyTo, keep, append }: Omit<DraftEvent, "type">): DraftEvent {
  return { type: "draft", ...(thread && { thread }), ...(replyTo && { replyTo }), keep, append };
}

function statusEvent(thread: string | undefined, text: string | null): WebEvent {
  return { type: "status", ...(thread && { thread }), text };
}
