import { DRAFT_LIFE_MS } from "../draft-life.js";
import type { MessagePage, ServedMessage, WebEvent } from "../message.js";
import { type Api, Refused } from "./api.js";
import type { Emit, Status } from "./events.js";
import { Transcript } from "./transcript.js";

const RETRY_MS = { first: 250, max: 15_000 };
const TYPING_MS = 6000;
/** How long after a reconnect a draft's writer has to show that it is still at work. */
const DRAFT_GRACE_MS = 3000;
/** A reconnect, or the renewal of a token, that takes less than this is not worth the reader's notice. */
const QUIET_MS = 3000;
/** How long a refused request waits for the host to give new credentials. */
const RENEWAL_MS = 10_000;
/** The most messages that the server gives at once. */
const LARGEST_PAGE = 200;

/** One conversation, kept up to date across lost connections. */
export class Session {
  readonly api: Api;
  readonly emit: Emit;
  transcript = new Transcript();
  status: Status = "connecting";
  /** Whether the connection has been down for long enough to tell the reader. */
  isInterrupted = false;
  /** The id of a message that the view is to bring into sight. */
  sought: string | undefined;
  isTyping = false;
  readonly #onChange: () => void;
  #lastEventId: string | undefined;
  #server: string | null | undefined;
  #urlTtlMs = Infinity;
  #running: AbortController | undefined;
  #typingTimer: number | undefined;
  #draftTimer: number | undefined;
  #quietTimer: number | undefined;
  readonly #starts = new EventTarget();

  constructor(api: Api, emit: Emit, onChange: () => void) {
    this.api = api;
    this.emit = emit;
    this.#onChange = onChange;
  }

  get isLoaded(): boolean {
    return this.#lastEventId !== undefined;
  }

  /** Connects, or connects anew, and carries on from the last event. */
  start(): void {
    this.stop();
    this.#running = new AbortController();
    this.#setStatus("connecting");
    this.#endUnheard(DRAFT_LIFE_MS, "cut");
    void this.#run(this.#running.signal);
    this.#starts.dispatchEvent(new Event("start"));
  }

  stop(): void {
    this.#running?.abort();
    clearTimeout(this.#draftTimer);
  }

  async loadOlder(limit?: number): Promise<void> {
    const { transcript } = this;
    const { before } = transcript;
    const page = await this.#page({ before: String(before), limit: String(limit ?? "") });
    transcript.add(page);
    if (transcript.before === before) transcript.before = page.before;
    this.#onChange();
  }

  /** Loads a message from before the loaded pages, so that it can be quoted. */
  async load(id: string): Promise<void> {
    const { transcript } = this;
    transcript.add(await this.#page({ id }));
    this.#onChange();
  }

  /** Loads history as far back as a message, and has the view go to it. */
  async goTo(message: ServedMessage): Promise<void> {
    while (!this.transcript.isLoaded(message)) await this.loadOlder(LARGEST_PAGE);
    this.sought = message.id;
    this.#onChange();
  }

  /** Whether URLs that were signed at this time may have expired. */
  isStale(readAt: number): boolean {
    return Date.now() - readAt > this.#urlTtlMs / 2;
  }

  /** A newly signed URL for an attachment. */
  async freshUrl(id: string, digest: string): Promise<string | undefined> {
    const [message] = (await this.#page({ id })).messages;
    const file = message?.content.find((block) => block.type === "media" && block.digest === digest);
    return file?.type === "media" ? this.resolve(file.url) : undefined;
  }

  resolve(url: string): string {
    return new URL(url, this.api.base).href;
  }

  /** After a 401 or 403 it reports `unauthorized`, waits for the host to set new credentials, and asks once more. */
  async #page(query: Record<string, string>): Promise<MessagePage> {
    const running = this.#running;
    try {
      return await this.api.page(query);
    } catch (error) {
      if (!(error instanceof Refused && error.isUnauthorized)) throw error;
      if (running === this.#running) {
        await new Promise((resolve, reject) => {
          this.#starts.addEventListener("start", resolve, { once: true });
          setTimeout(reject, RENEWAL_MS, error);
          running?.abort();
          this.#setStatus("unauthorized");
        });
      }
      return this.api.page(query);
    }
  }

  async #run(signal: AbortSignal): Promise<void> {
    for (let waitMs = RETRY_MS.first; !signal.aborted; waitMs = Math.min(waitMs * 2, RETRY_MS.max)) {
      const startedAt = Date.now();
      const failure = await this.#connect(signal).catch((error: unknown) => error);
      if (signal.aborted) return;
      if (failure instanceof Refused) {
        if (!this.isLoaded || !failure.isUnauthorized) console.error(failure.message);
        return this.#setStatus(failure.isUnauthorized ? "unauthorized" : "failed");
      }
      if (this.status === "live" && Date.now() - startedAt > waitMs) waitMs = RETRY_MS.first;
      this.#setStatus("reconnecting");
      await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random())));
    }
  }

  async #connect(signal: AbortSignal): Promise<void> {
    if (this.#lastEventId === undefined) {
      const page = await this.api.page({}, signal);
      this.transcript.add(page);
      this.transcript.before = page.before;
      this.#lastEventId = page.lastEventId;
      this.#urlTtlMs = page.urlTtlMs;
      this.#onChange();
    }
    const onOpen = (server: string | null): void => {
      // The same process repeats each draft that is still being written, so any other is over. A new process
      // may have lost them, so they stay in view as cut off.
      if (server !== this.#server) this.transcript.endUnheard(Infinity, "cut");
      this.#server = server;
      this.#endUnheard(DRAFT_GRACE_MS, "dropped");
      this.#setStatus("live");
    };
    await this.api.follow(
      this.#lastEventId,
      { onOpen, onEvent: (event, id) => this.#apply(event, id) },
      signal,
    );
  }

  #apply(event: WebEvent<ServedMessage>, id: string | undefined): void {
    this.#lastEventId = id ?? this.#lastEventId;
    if (event.type === "clear") this.transcript = new Transcript();
    else this.transcript.apply(event);
    this.#setTyping(event.type === "typing");
  }

  /** Ends the drafts of which nothing is heard in the time given, and goes on watching any later ones. */
  #endUnheard(withinMs: number, fate: "cut" | "dropped"): void {
    const since = Date.now();
    clearTimeout(this.#draftTimer);
    this.#draftTimer = setTimeout(() => {
      if (fate === "cut" || this.status === "live") this.transcript.endUnheard(since, fate);
      this.#onChange();
      this.#endUnheard(DRAFT_LIFE_MS, "cut");
    }, withinMs);
  }

  #setTyping(isTyping: boolean): void {
    clearTimeout(this.#typingTimer);
    if (isTyping) this.#typingTimer = setTimeout(() => this.#setTyping(false), TYPING_MS);
    this.isTyping = isTyping;
    this.#onChange();
  }

  #interrupt(): void {
    this.isInterrupted = true;
    this.#onChange();
  }

  #setStatus(status: Status): void {
    if (status === this.status) return;
    if (status === "live") {
      clearTimeout(this.#quietTimer);
      this.#quietTimer = undefined;
      this.isInterrupted = false;
    } else this.#quietTimer ??= setTimeout(() => this.#interrupt(), this.isLoaded ? QUIET_MS : 0);
    this.status = status;
    this.#onChange();
    this.emit("replywire-status", { status });
  }
}
