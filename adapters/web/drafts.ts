import { randomUUID } from "node:crypto";
import type { Clock, Journal } from "replywire";
import { DRAFT_LIFE_MS } from "./draft-life.js";
import { hear, tell } from "./signals.js";

/** The text so far of one thread's reply. */
export interface Draft {
  readonly text: string;
  readonly replyTo: string | undefined;
  readonly version: string;
  readonly changedAt: number;
}

/** The drafts that this process is writing. It publishes their changes, and their whole text on request. */
export class Drafts {
  readonly #journal: Journal;
  readonly #clock: Clock;
  readonly #open = new Map<string, { draft: Draft; readonly stopHearing: () => void }>();

  constructor(journal: Journal, clock: Clock) {
    this.#journal = journal;
    this.#clock = clock;
  }

  show(topic: string, thread: string | undefined, text: string, replyTo: string | undefined): void {
    const key = keyOf(topic, thread);
    const open = this.#open.get(key);
    const earlier = open?.draft;
    const draft = { text, replyTo, version: randomUUID(), changedAt: this.#clock.now() };
    this.#open.set(key, { draft, stopHearing: open?.stopHearing ?? this.#attend(topic, thread) });
    this.#publish(topic, thread, draft, earlier);
  }

  /** Ends the thread's draft, whichever worker is writing it. */
  end(topic: string, thread: string | undefined): void {
    tell(this.#journal, topic, { type: "draft-end", thread });
  }

  close(): void {
    for (const key of this.#open.keys()) this.#forget(key);
  }

  #attend(topic: string, thread: string | undefined): () => void {
    const key = keyOf(topic, thread);
    return hear(this.#journal, topic, (signal) => {
      const { draft } = this.#open.get(key)!;
      const isEnded = signal?.type === "draft-end" && signal.thread === thread;
      if (isEnded || this.#clock.now() - draft.changedAt > DRAFT_LIFE_MS) this.#forget(key);
      else if (signal?.type === "drafts-wanted") this.#publish(topic, thread, draft);
    });
  }

  #publish(
    topic: string,
    thread: string | undefined,
    { text, replyTo, version }: Draft,
    earlier?: Draft,
  ): void {
    const keep = sharedLength(earlier?.text ?? "", text);
    const append = text.slice(keep);
    tell(this.#journal, topic, {
      type: "draft",
      thread,
      replyTo,
      keep,
      append,
      base: earlier?.version,
      version,
    });
  }

  #forget(key: string): void {
    this.#open.get(key)?.stopHearing();
    this.#open.delete(key);
  }
}

function keyOf(topic: string, thread: string | undefined): string {
  return topic + (thread ?? "");
}

/** The length of what two texts start with, which never ends inside a character. */
function sharedLength(earlier: string, text: string): number {
  if (text.slice(0, earlier.length) === earlier) return earlier.length;
  let length = 0;
  while (earlier.charCodeAt(length) === text.charCodeAt(length)) length++;
  return (text.codePointAt(length - 1) ?? 0) > 0xffff ? length - 1 : length;
}
