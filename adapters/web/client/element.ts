import { h, render } from "preact";
import { Api } from "./api.js";
import type { Emit, Status } from "./events.js";
import { completed, ENGLISH, type Labels } from "./labels.js";
import { Session } from "./session.js";
import { styles } from "./styles.js";
import { Chat } from "./view/chat.js";

const ATTRIBUTES = ["endpoint", "conversation", "token", "credentials"] as const;
const FRAME_MS = 16;
/** After each paint the page is left alone this many times as long as the paint took. */
const REST = 4;
const MAX_REST_MS = 500;

// Server-side rendering imports this module where there are no elements.
const Base = globalThis.HTMLElement ?? Object;

/** `<replywire-chat>`: one conversation of the web channel, live. */
export class ReplywireChat extends Base {
  static readonly observedAttributes = ATTRIBUTES;

  /** Where the web channel's `fetch` is mounted, such as `/chat`. Default: the root of this site. */
  declare endpoint: string | null;
  /** The `to` of the replies to show. */
  declare conversation: string | null;
  /** Sent as a bearer token. Setting a new one reconnects, and keeps what is shown. */
  declare token: string | null;
  /** `include` sends cookies to an endpoint on another origin. */
  declare credentials: RequestCredentials | null;
  /** Gives further headers for each request, such as a credential that is renewed. */
  declare headers: (() => HeadersInit | Promise<HeadersInit>) | undefined;

  readonly #root = this.attachShadow({ mode: "open" });
  #labels: Labels = ENGLISH;
  #session: Session | undefined;
  #isSettling = false;
  #paintTimer: number | undefined;
  #restUntil = 0;

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(this.prototype, name, {
        get(this: Element) {
          return this.getAttribute(name);
        },
        set(this: Element, value: string | null | undefined) {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  constructor() {
    super();
    // Unlike a style element, this is allowed by any Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** The state of the connection. */
  get status(): Status {
    return this.#session?.status ?? "connecting";
  }

  /** The element's own words. Set any of them to translate it; the rest are English. */
  get labels(): Labels {
    return this.#labels;
  }

  set labels(given: Partial<Labels> | null | undefined) {
    this.#labels = completed(given);
    this.#paintSoon();
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of [...ATTRIBUTES, "labels" as const].filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#settleSoon();
  }

  disconnectedCallback(): void {
    this.#settleSoon();
  }

  attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
    if (before !== now) this.#settleSoon();
  }

  /** Frameworks set attributes one at a time, and one conversation's token must not be sent to another. */
  #settleSoon(): void {
    if (this.#isSettling) return;
    this.#isSettling = true;
    queueMicrotask(() => {
      this.#isSettling = false;
      this.#settle();
    });
  }

  #settle(): void {
    const { endpoint, conversation, isConnected } = this;
    this.#session?.stop();
    const api =
      isConnected && conversation && new Api(endpoint ?? "/", conversation, () => this.#requestInit());
    if (!api) this.#session = undefined;
    else if (api.base.href !== this.#session?.api.base.href)
      this.#session = new Session(api, this.#emit, () => this.#paintSoon());
    this.#session?.start();
    this.#paint();
  }

  async #requestInit(): Promise<RequestInit> {
    const { token, credentials } = this;
    const headers = new Headers(await this.headers?.());
    if (token) headers.set("authorization", `Bearer ${token}`);
    return { headers, credentials: credentials ?? undefined };
  }

  readonly #emit: Emit = (name, detail) =>
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: true }));

  #paintSoon(): void {
    this.#paintTimer ??= setTimeout(
      () => this.#paint(),
      Math.max(FRAME_MS, this.#restUntil - performance.now()),
    );
  }

  #paint(): void {
    clearTimeout(this.#paintTimer);
    this.#paintTimer = undefined;
    const startedAt = performance.now();
    const session = this.#session;
    render(session && h(Chat, { session, labels: this.#labels, key: session.api.base.href }), this.#root);
    this.#restUntil = performance.now() + Math.min((performance.now() - startedAt) * REST, MAX_REST_MS);
  }
}
