import { createParser } from "eventsource-parser";
import { SERVER_HEADER } from "../draft-life.js";
import type { MessagePage, ServedMessage, WebEvent } from "../message.js";

/** The server beats every 15 seconds, so a connection this quiet is dead. */
const SILENCE_MS = 45_000;

/** An answer that asking again will not change. */
export class Refused extends Error {
  readonly status: number;

  constructor(url: URL, status: number) {
    super(`<replywire-chat> was answered ${status} by ${url.origin}${url.pathname}.`);
    this.status = status;
  }

  /** Whether other credentials might be let in. */
  get isUnauthorized(): boolean {
    return this.status === 401 || this.status === 403;
  }
}

/** What a stream of events reports. */
export interface StreamListener {
  /** `server` names the process that answered. */
  onOpen(server: string | null): void;
  onEvent(event: WebEvent<ServedMessage>, id: string | undefined): void;
}

/** One conversation's routes. Each call is tried once. */
export class Api {
  readonly conversation: string;
  /** What the URLs in messages are relative to. */
  readonly base: URL;
  readonly #credentials: () => Promise<RequestInit>;

  constructor(endpoint: string, conversation: string, credentials: () => Promise<RequestInit>) {
    const mount = new URL(endpoint.replace(/\/?$/, "/"), document.baseURI);
    this.conversation = conversation;
    this.base = new URL(`conversations/${encodeURIComponent(conversation)}/`, mount);
    this.#credentials = credentials;
  }

  async page(query: Record<string, string>, signal?: AbortSignal): Promise<MessagePage> {
    return (await this.#get("messages", query, signal)).json();
  }

  /** Follows the events after `lastEventId` until the stream ends. An EventSource could send no credentials. */
  async follow(lastEventId: string, listener: StreamListener, signal: AbortSignal): Promise<void> {
    const silence = new AbortController();
    const watch = (): number => setTimeout(() => silence.abort(), SILENCE_MS);
    let timer = watch();
    try {
      const response = await this.#get("events", { lastEventId }, AbortSignal.any([signal, silence.signal]));
      listener.onOpen(response.headers.get(SERVER_HEADER));
      const parser = createParser({ onEvent: ({ id, data }) => listener.onEvent(JSON.parse(data), id) });
      const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
      for (let read = await reader.read(); !read.done && !signal.aborted; read = await reader.read()) {
        clearTimeout(timer);
        timer = watch();
        parser.feed(read.value);
      }
    } finally {
      clearTimeout(timer);
      silence.abort();
    }
  }

  async #get(route: string, query: Record<string, string>, signal?: AbortSignal): Promise<Response> {
    const url = new URL(`${route}?${new URLSearchParams(query)}`, this.base);
    const response = await fetch(url, { ...(await this.#credentials()), signal });
    const { ok, status } = response;
    if (ok) return response;
    throw status < 500 && status !== 408 && status !== 429
      ? new Refused(url, status)
      : new Error(`HTTP ${status}`);
  }
}
