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

/** What a turn shows in a thread while it runs. */
interface Unfinished {
  draft?: Draft;
  status?: string;
  changedAt: number;
  readonly stopHearing: () => void;
}

/** The drafts and status lines that this process is writing. It publishes their changes, and all of them on request. */
export class Drafts {
  readonly #journal: Journal;
  readonly #clock: Clock;
  readonly #open = new Map<string, Unfinished>();

  constructor(journal: Journal, clock: Clock) {
    this.#journal = journal;
    this.#clock = clock;
  }

  show(topic: string, thread: string | undefined, text: string, replyTo: string | undefined): void {
    const open = this.#touch(topic, thread);
    const earlier = open.draft;
    open.draft = { text, replyTo, version: randomUUID(), changedAt: open.changedAt };
    this.#publish(topic, thread, open.draft, earlier);
  }

  /** Ends the thread's draft, whichever worker is writing it. */
  end(topic: string, thread: string | undefined): void {
    tell(this.#journal, topic, { type: "draft-end", thread });
  }

  setStatus(topic: string, thread: string | undefined, text: string | null): void {
    this.#touch(topic, thread).status = text ?? undefined;
    tell(this.#journal, topic, { type: "status", thread, text });
  }

  close(): void {
    for (const key of this.#open.keys()) this.#forget(key);
  }

  #touch(topic: string, thread: string | undefined): Unfinished {
    const key = keyOf(topic, thread);
    const open = this.#open.get(key) ?? { changedAt: 0, stopHearing: this.#attend(topic, thread) };
    open.changedAt = this.#clock.now();
    this.#open.set(key, open);
    return open;
  }

  #attend(topic: string, thread: string | undefined): () => void {
    const key = keyOf(topic, thread);
    return hear(this.#journal, topic, (signal) => {
      const open = this.#open.get(key)!;
      if (signal?.type === "draft-end" && signal.thread === thread) open.draft = undefined;
      const { draft, status, changedAt } = open;
      const isOver = signal?.type === "forgotten" || this.#clock.now() - changedAt > DRAFT_LIFE_MS;
      if (isOver || !(draft || status)) return this.#forget(key);
      if (signal?.type !== "drafts-wanted") return;
      if (draft) this.#publish(topic, thread, draft);
      if (status) tell(this.#journal, topic, { type: "status", thread, text: status });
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
