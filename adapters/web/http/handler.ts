import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import type { ChannelContext } from "replywire";
import { folderOf } from "replywire/schemas";
import type { Conversations } from "../conversations.js";
import { SERVER_HEADER } from "../draft-life.js";
import type { MessagePage } from "../message.js";
import type { CanvasDir, WebOptions } from "../options.js";
import { readerOf, Signer } from "../signer.js";
import { findAttachment } from "./attachment.js";
import { type Download, serveBytes } from "./bytes.js";
import { findCanvasFile } from "./canvas.js";
import { type Admission, EventStreams } from "./event-streams.js";
import { canvasBase, type CanvasOwner, Presenter } from "./presenter.js";
import { Refusal, unauthorized } from "./refusal.js";
import { type Route, routeOf } from "./routes.js";
import { findScript } from "./script.js";

const PAGE = { usual: 50, max: 200 };
/** An event stream ends after this long, so that `authorize` is asked again and can shut a reader out. */
const REAUTHORIZE_MS = 15 * 60_000;
const BAD_LINK = "This link has expired or is not signed. Reload the conversation for a new one.";
const METHODS = "GET, HEAD, OPTIONS";

/** The web channel's HTTP side. It only reads. */
export class Handler {
  readonly #options: WebOptions;
  readonly #conversations: Conversations;
  readonly #context: ChannelContext;
  readonly #streams: EventStreams;
  readonly #canvasBase: string;
  readonly #canvasDir: CanvasDir | undefined;
  /** Made on first use, as some runtimes give no random numbers while a module loads. */
  #name: string | undefined;
  #signer: Signer | undefined;
  #isClosed = false;

  constructor(options: WebOptions, conversations: Conversations, context: ChannelContext) {
    this.#options = options;
    this.#conversations = conversations;
    this.#context = context;
    this.#streams = new EventStreams(conversations, context);
    this.#canvasBase = canvasBase(context);
    this.#canvasDir = typeof options.canvasDir === "string" ? resolve(options.canvasDir) : options.canvasDir;
  }

  async fetch(request: Request): Promise<Response> {
    const response = await this.#answer(request).catch((error: unknown) => {
      if (error instanceof Refusal) return error.toResponse();
      this.#context.logger.error({ err: error }, "The web channel could not answer a request");
      return new Refusal(500, "The request failed. The server's log says why.").toResponse();
    });
    this.#allowOrigin(request, response.headers);
    return response;
  }

  close(): void {
    this.#isClosed = true;
    this.#streams.close();
  }

  async #answer(request: Request): Promise<Response> {
    const { authorize, tokens } = this.#options;
    if (!authorize && !tokens)
      throw unauthorized("The web channel is closed. Give it authorize, or tokens: true.");
    if (this.#isClosed) throw new Refusal(503, "The server is shutting down.");
    const url = new URL(request.url);
    const route = routeOf(url.pathname, this.#canvasBase);
    if (!route) throw new Refusal(404, "No such route. Try /conversations/{id}/messages.");
    if (request.method === "OPTIONS") return new Response(null, { status: 204, headers: { allow: METHODS } });
    if (request.method !== "GET" && request.method !== "HEAD")
      throw new Refusal(405, "The web channel is only for reading.", { allow: METHODS });

    const signer = (this.#signer ??= await Signer.open(this.#context));
    switch (route.name) {
      case "script":
        return serveBytes(request, await findScript(route.file));
      case "canvas":
        return serveBytes(request, await this.#canvasFile(route, signer));
      case "file": {
        const { conversation, messageId, digest } = route;
        if (!signer.validUntil(["file", conversation, messageId, digest], url.searchParams.get("signature")))
          throw unauthorized(BAD_LINK);
        return serveBytes(
          request,
          await findAttachment(this.#conversations.archive(conversation), messageId, digest),
        );
      }
      default: {
        const admission = await this.#admit(request, url, route.conversation, signer);
        const presenter = new Presenter(this.#options, signer, this.#context);
        return route.name === "messages"
          ? this.#messages(url, route.conversation, presenter)
          : this.#events(request, url, route.conversation, presenter, admission);
      }
    }
  }

  /** A document is served for as long as the message that shows it is kept, from the folder of that message's target. */
  async #canvasFile(
    { seal, ref, names }: Extract<Route, { name: "canvas" }>,
    signer: Signer,
  ): Promise<Download> {
    const owner = signer.unseal(ref, seal);
    if (owner === undefined) throw unauthorized(BAD_LINK);
    const [to, messageId] = JSON.parse(owner) as CanvasOwner;
    const kept = await this.#conversations.archive(to).get(messageId);
    if (!kept) throw new Refusal(404, "The message that showed this document is no longer stored.");
    const target = { channel: this.#context.name, to, thread: kept.message.thread };
    const choice = this.#canvasDir;
    return findCanvasFile(typeof choice === "function" ? folderOf(choice, target) : choice, names);
  }

  async #admit(request: Request, url: URL, conversation: string, signer: Signer): Promise<Admission> {
    const { authorize, tokens } = this.#options;
    const bearer = /^Bearer +(.+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
    const forgottenAt = await this.#conversations.archive(conversation).forgottenAt();
    const token = bearer ?? url.searchParams.get("token");
    const until = tokens && signer.validUntil(readerOf(conversation, forgottenAt), token);
    if (until) return { until, forgottenAt };
    if ((await authorize?.(request, conversation)) === true)
      return { until: this.#context.clock.now() + REAUTHORIZE_MS, forgottenAt };
    throw unauthorized("The credentials are missing, expired or not for this conversation.");
  }

  async #messages({ searchParams }: URL, conversation: string, presenter: Presenter): Promise<Response> {
    const limit = Math.min(wholeNumber("limit", searchParams.get("limit"), 1) ?? PAGE.usual, PAGE.max);
    const before = wholeNumber("before", searchParams.get("before"), 0) ?? Infinity;
    const id = searchParams.get("id");
    const archive = this.#conversations.archive(conversation);
    // Whatever is added after this revision is left to the event stream, so nothing comes twice.
    const revision = await archive.revision();
    const found =
      id === null
        ? await archive.page(limit + 1, Math.min(before, revision + 1))
        : [await archive.get(id)].filter((placed) => placed !== undefined);
    const messages = found.slice(-limit).map((placed) => presenter.present(conversation, placed));
    const page: MessagePage = {
      messages,
      before: found.length > limit ? messages[0]!.position : null,
      lastEventId: String(revision),
      urlTtlMs: presenter.ttlMs,
    };
    return Response.json(page, {
      headers: { "cache-control": "no-store", "x-content-type-options": "nosniff" },
    });
  }

  async #events(
    request: Request,
    url: URL,
    conversation: string,
    presenter: Presenter,
    admission: Admission,
  ): Promise<Response> {
    // An EventSource keeps its first URL, so on a reconnect the header is the newer of the two.
    const lastEventId = request.headers.get("last-event-id") || url.searchParams.get("lastEventId");
    const after = wholeNumber("Last-Event-ID", lastEventId, 0);
    const { method, signal } = request;
    const body =
      method === "HEAD"
        ? null
        : await this.#streams.open({ conversation, after, ...admission, presenter, signal });
    return new Response(body, {
      headers: {
        "content-type": "text/event-stream",
        // These keep compression middleware and nginx from holding events back.
        "cache-control": "no-store, no-transform",
        "x-accel-buffering": "no",
        [SERVER_HEADER]: (this.#name ??= randomUUID()),
        "access-control-expose-headers": SERVER_HEADER,
      },
    });
  }

  #allowOrigin(request: Request, headers: Headers): void {
    const { corsOrigins } = this.#options;
    if (!corsOrigins) return;
    headers.append("vary", "origin");
    const origin = request.headers.get("origin");
    if (!origin || !corsOrigins.includes(origin)) return;
    headers.set("access-control-allow-origin", origin);
    headers.set("access-control-allow-credentials", "true");
    const asked = request.headers.get("access-control-request-headers");
    if (asked) headers.set("access-control-allow-headers", asked);
  }
}

function wholeNumber(name: string, text: string | null, min: number): number | undefined {
  if (!text) return undefined;
  const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (Number.isSafeInteger(number) && number >= min) return number;
  throw new Refusal(400, `${name} must be a whole number, from ${min} up.`);
}
