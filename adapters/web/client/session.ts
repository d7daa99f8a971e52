import { DRAFT_LIFE_MS } from "../draft-life.js";
import type { ServedMessage, WebEvent } from "../message.js";
import { type Api, Refused } from "./api.js";
import type { Emit, Status } from "./events.js";
import { Transcript } from "./transcript.js";

const RETRY_MS = { first: 250, max: 15_000 };
const TYPING_MS = 6000;
/** How long after a reconnect a draft's writer has to show that it is still at work. */
const DRAFT_GRACE_MS = 3000;

/** One conversation, kept up to date across lost connections. */
export class Session {
  readonly api: Api;
  readonly emit: Emit;
  readonly transcript = new Transcript();
  status: Status = "connecting";
  isTyping = false;
  readonly #onChange: () => void;
  #lastEventId: string | undefined;
  #urlTtlMs = Infinity;
  #running: AbortController | undefined;
  #typingTimer: number | undefined;
  #draftTimer: number | undefined;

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
    void this.#run(this.#running.signal);
  }

  stop(): void {
    this.#running?.abort();
    clearTimeout(this.#draftTimer);
  }

  async loadOlder(): Promise<void> {
    const page = await this.api.page({ before: String(this.transcript.before) });
    this.transcript.add(page);
    this.transcript.before = page.before;
    this.#onChange();
  }

  /** Loads a message from before the loaded pages, so that it can be quoted. */
  async load(id: string): Promise<void> {
    this.transcript.add(await this.api.page({ id }));
    this.#onChange();
  }

  /** Whether URLs that were signed at this time may have expired. */
  isStale(readAt: number): boolean {
    return Date.now() - readAt > this.#urlTtlMs / 2;
  }

  /** A newly signed URL for an attachment. */
  async freshUrl(id: string, digest: string): Promise<string | undefined> {
    const [message] = (await this.api.page({ id })).messages;
    const file = message?.content.find((block) => block.type === "media" && block.digest === digest);
    return file?.type === "media" ? this.resolve(file.url) : undefined;
  }

  resolve(url: string): string {
    return new URL(url, this.api.base).href;
  }

  async #run(signal: AbortSignal): Promise<void> {
    for (let waitMs = RETRY_MS.first; !signal.aborted; waitMs = Math.min(waitMs * 2, RETRY_MS.max)) {
      const startedAt = Date.now();
      const failure = await this.#connect(signal).catch((error: unknown) => error);
      if (signal.aborted) return;
      if (failure instanceof Refused) {
        console.error(failure.message);
        return this.#setStatus(failure.status === 401 || failure.status === 403 ? "unauthorized" : "failed");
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
    const onOpen = (): void => {
      this.#dropSilentDrafts(DRAFT_GRACE_MS);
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
    this.transcript.apply(event);
    this.#setTyping(event.type === "typing");
  }

  /** Drops the drafts of which nothing is heard in the time given, and goes on watching any later ones. */
  #dropSilentDrafts(withinMs: number): void {
    const since = Date.now();
    clearTimeout(this.#draftTimer);
    this.#draftTimer = setTimeout(() => {
      if (this.status === "live" && this.transcript.dropDraftsBefore(since)) this.#onChange();
      this.#dropSilentDrafts(DRAFT_LIFE_MS);
    }, withinMs);
  }

  #setTyping(isTyping: boolean): void {
    clearTimeout(this.#typingTimer);
    if (isTyping) this.#typingTimer = setTimeout(() => this.#setTyping(false), TYPING_MS);
    this.isTyping = isTyping;
    this.#onChange();
  }

  #setStatus(status: Status): void {
    if (status === this.status) return;
    this.status = status;
    this.#onChange();
    this.emit("replywire-status", { status });
  }
}
