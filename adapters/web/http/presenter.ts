import type { ChannelContext } from "replywire";
import type { Placed } from "../archive.js";
import type { ContentBlock, ServedBlock, ServedMessage } from "../message.js";
import { DEFAULT_TTL_MS, type WebOptions } from "../options.js";
import type { Signer } from "../signer.js";

/** The message that shows a canvas document. It is sealed, since the document's scripts can read their own URL. */
export type CanvasOwner = readonly [conversation: string, messageId: string];

/** Only for taking a root-relative URL apart. */
const ANY_ORIGIN = "http://replywire.invalid";

/**
 * Gives stored messages the URLs that a browser needs. They are relative to `…/conversations/:id/`, since a
 * router or proxy may strip the prefix under which the handler is mounted.
 */
export class Presenter {
  readonly ttlMs: number;
  readonly #frameOrigins: readonly string[];
  readonly #signer: Signer;
  readonly #context: ChannelContext;

  constructor(
    { urlTtlMs = DEFAULT_TTL_MS, frameOrigins = [] }: WebOptions,
    signer: Signer,
    context: ChannelContext,
  ) {
    this.ttlMs = urlTtlMs;
    this.#frameOrigins = frameOrigins;
    this.#signer = signer;
    this.#context = context;
  }

  present(conversation: string, { message, position }: Placed): ServedMessage {
    const expiresAt = this.#context.clock.now() + this.ttlMs;
    const serve = (block: ContentBlock): ServedBlock => {
      if (block.type === "text") return block;
      if (block.type === "canvas")
        return { ...block, url: this.#frameUrl(block.preview.url, [conversation, message.id], expiresAt) };
      const signature = this.#signer.sign(["file", conversation, message.id, block.digest], expiresAt);
      return { ...block, url: `files/${message.id}/${block.digest}?signature=${signature}` };
    };
    return { ...message, content: message.content.map(serve), position };
  }

  #frameUrl(written: string, owner: CanvasOwner, expiresAt: number): string | undefined {
    const url = URL.parse(written, ANY_ORIGIN);
    if (!url) return undefined;
    if (!written.startsWith("/")) return this.#frameOrigins.includes(url.origin) ? url.href : undefined;

    const base = canvasBase(this.#context);
    if (!url.pathname.startsWith(base)) return written;
    const path = url.pathname.slice(base.length);
    // The seal is in the path and covers the whole folder, so that a document's relative links carry it.
    const seal = this.#signer.seal(path.split("/")[0]!, JSON.stringify(owner), expiresAt);
    return `../..${base}${seal}/${path}${url.search}${url.hash}`;
  }
}

/** The embed base path as a request spells it, with a slash at its end. */
export function canvasBase({ embedBasePath }: ChannelContext): string {
  return new URL(`${embedBasePath}/`, ANY_ORIGIN).pathname;
}
