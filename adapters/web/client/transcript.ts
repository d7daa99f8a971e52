import type { DraftEvent, MessagePage, ServedMessage, WebEvent } from "../message.js";

/** A message or a draft, as the page holds it. */
export interface Entry {
  /** A message takes over its draft's key, and so the elements that already show its text. */
  readonly key: string;
  readonly message: ServedMessage;
  /** When its URLs were signed, by this machine's clock. */
  readonly readAt: number;
  readonly isDraft?: boolean;
}

/** What the page knows of a conversation. */
export class Transcript {
  /** The `before` of the next older page, if there is one. */
  before: number | null = null;
  readonly #messages = new Map<string, Entry>();
  readonly #drafts = new Map<string | undefined, Entry>();
  #draftCount = 0;

  /** The loaded messages in order, and then the drafts. */
  get entries(): Entry[] {
    const loaded = [...this.#messages.values()].filter(
      ({ message }) => message.position >= (this.before ?? 0),
    );
    return [...loaded.sort((a, b) => a.message.position - b.message.position), ...this.#drafts.values()];
  }

  /** A message, which may be older than the loaded pages. */
  get(id: string): Entry | undefined {
    return this.#messages.get(id);
  }

  /** Adds messages that are not yet known. A known one is kept up to date by events, which may be newer. */
  add({ messages }: MessagePage): void {
    for (const message of messages) if (!this.#messages.has(message.id)) this.#put(message, message.id);
  }

  apply(event: WebEvent<ServedMessage>): void {
    if (event.type === "delete") this.#messages.delete(event.id);
    else if (event.type === "draft") this.#applyDraft(event);
    else if (event.type === "draft-end") this.#drafts.delete(event.thread);
    else if (event.type === "message") {
      const { message } = event;
      const isNewReply = message.role === "assistant" && message.position >= (this.before ?? 0);
      const key = this.get(message.id)?.key ?? (isNewReply ? this.#takeDraft(message.thread) : undefined);
      this.#put(message, key ?? message.id);
    }
  }

  /** Drops the drafts that nothing has been heard of since a time, and says whether there were any. */
  dropDraftsBefore(time: number): boolean {
    const { size } = this.#drafts;
    for (const [thread, { readAt }] of this.#drafts) if (readAt < time) this.#drafts.delete(thread);
    return this.#drafts.size < size;
  }

  #put(message: ServedMessage, key: string): void {
    this.#messages.set(message.id, { key, message, readAt: Date.now() });
  }

  #takeDraft(thread: string | undefined): string | undefined {
    const key = this.#drafts.get(thread)?.key;
    this.#drafts.delete(thread);
    return key;
  }

  #applyDraft({ thread, replyTo, keep, append }: DraftEvent): void {
    const draft = this.#drafts.get(thread);
    if (!draft && keep > 0) return;
    const [block] = draft?.message.content ?? [];
    const text = (block?.type === "text" ? block.text.slice(0, keep) : "") + append;
    const key = draft?.key ?? `\0${++this.#draftCount}`;
    const message: ServedMessage = {
      id: key,
      role: "assistant",
      replyTo: replyTo ?? null,
      content: [{ type: "text", text }],
      position: Infinity,
    };
    this.#drafts.set(thread, { key, message, readAt: Date.now(), isDraft: true });
  }
}
