import type { DraftEvent, MessagePage, ServedMessage, WebEvent } from "../message.js";

/** Texts that start with this many of the same letters are taken for one answer. */
const OPENING_LENGTH = 40;

/** A message or a draft, as the page holds it. */
export interface Entry {
  /** A message takes over its draft's key, and so the elements that already show its text. */
  readonly key: string;
  readonly message: ServedMessage;
  /** When it was last heard of, and so when its URLs were signed, by this machine's clock. */
  readonly readAt: number;
  /** A draft is `cut` once it has lost its writer. */
  readonly draft?: "growing" | "cut";
}

/** What the page knows of a conversation. */
export class Transcript {
  /** The `before` of the next older page, if there is one. */
  before: number | null = null;
  /** What the assistant is doing, by thread. */
  readonly statuses = new Map<string | undefined, { readonly text: string; readonly readAt: number }>();
  readonly #messages = new Map<string, Entry>();
  readonly #drafts = new Map<string | undefined, Entry>();
  /** A page of history that was read before a delete may arrive after it. */
  readonly #deleted = new Set<string>();
  #cut: Entry[] = [];
  #draftCount = 0;
  #lastPosition = 0;

  /** The loaded messages in order, and then the drafts that still grow. */
  get entries(): Entry[] {
    const loaded = [...this.#messages.values(), ...this.#cut].filter(({ message }) => this.isLoaded(message));
    return [...loaded.sort((a, b) => a.message.position - b.message.position), ...this.#drafts.values()];
  }

  /** A message, which may be older than the loaded pages. */
  get(id: string): Entry | undefined {
    return this.#messages.get(id);
  }

  isLoaded({ position }: ServedMessage): boolean {
    return position >= (this.before ?? 0);
  }

  /** Adds messages that are not yet known. A known one is kept up to date by events, which may be newer. */
  add({ messages }: MessagePage): void {
    for (const message of messages)
      if (!this.#messages.has(message.id) && !this.#deleted.has(message.id)) this.#put(message, message.id);
  }

  apply(event: WebEvent<ServedMessage>): void {
    if (event.type === "delete") {
      this.#messages.delete(event.id);
      this.#deleted.add(event.id);
    } else if (event.type === "draft") this.#applyDraft(event);
    else if (event.type === "draft-end") this.#drafts.delete(event.thread);
    else if (event.type === "status") {
      if (event.text === null) this.statuses.delete(event.thread);
      else this.statuses.set(event.thread, { text: event.text, readAt: Date.now() });
    } else if (event.type === "message") {
      const { message } = event;
      const known = this.get(message.id);
      const isNewReply = !known && message.role === "assistant" && this.isLoaded(message);
      const earlier = isNewReply ? this.#takeDraft(message.thread, textOf(message)) : known;
      this.#put(message, earlier?.key ?? message.id);
    }
  }

  /** Ends the drafts and statuses that nothing has been heard of since a time. A draft that is `cut` stays in view. */
  endUnheard(since: number, fate: "cut" | "dropped"): void {
    for (const [thread, { readAt }] of this.statuses) if (readAt < since) this.statuses.delete(thread);
    for (const [thread, entry] of this.#drafts) {
      if (entry.readAt >= since) continue;
      this.#drafts.delete(thread);
      const message = { ...entry.message, position: this.#lastPosition };
      if (fate === "cut") this.#cut.push({ ...entry, message, draft: "cut" });
    }
  }

  #put(message: ServedMessage, key: string): void {
    this.#messages.set(message.id, { key, message, readAt: Date.now() });
    this.#lastPosition = Math.max(this.#lastPosition, message.position);
  }

  /**
   * Removes and gives the draft that a new text replaces. A cut draft counts too, as its writer may come back, or
   * the store may post what it had saved. A turn has no id that survives a restart, so the texts' starts are compared.
   */
  #takeDraft(thread: string | undefined, text: string): Entry | undefined {
    const growing = this.#drafts.get(thread);
    this.#drafts.delete(thread);
    const cut = this.#cut.findLast(({ message }) => message.thread === thread);
    const isResumed = cut && startsAlike(textOf(cut.message), text);
    if (isResumed) this.#cut = this.#cut.filter((entry) => entry !== cut);
    return growing ?? (isResumed ? cut : undefined);
  }

  #applyDraft({ thread, replyTo, keep, append }: DraftEvent): void {
    const base = this.#drafts.get(thread) ?? this.#cut.findLast(({ message }) => message.thread === thread);
    if (!base && keep > 0) return;
    const text = (base ? textOf(base.message).slice(0, keep) : "") + append;
    const key = this.#takeDraft(thread, text)?.key ?? `\0${++this.#draftCount}`;
    const message: ServedMessage = {
      id: key,
      role: "assistant",
      replyTo: replyTo ?? null,
      content: [{ type: "text", text }],
      thread,
      position: Infinity,
    };
    this.#drafts.set(thread, { key, message, readAt: Date.now(), draft: "growing" });
  }
}

function textOf({ content }: ServedMessage): string {
  return content.flatMap((block) => (block.type === "text" ? block.text : [])).join("");
}

/** The store's copy of a draft may be a little behind, and then goes on with a paragraph that says it was cut off. */
function startsAlike(draft: string, text: string): boolean {
  const opening = openingOf(draft);
  const saved = openingOf(text.slice(0, Math.max(0, text.lastIndexOf("\n\n"))));
  return openingOf(text).startsWith(opening) || (saved !== "" && opening.startsWith(saved));
}

/** Only letters count, since a draft closes the markup that is open at its end. */
function openingOf(text: string): string {
  const letters = text.slice(0, 10 * OPENING_LENGTH).replace(/[^\p{L}\p{N}]/gu, "");
  return letters.slice(0, OPENING_LENGTH);
}
