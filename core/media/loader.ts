import { createHash } from "node:crypto";
import { extname } from "node:path";
import { unescape } from "node:querystring";
import { FilePolicy } from "#disk";
import type { Attachment } from "../contract/adapter.js";
import type { MediaKind } from "../contract/capabilities.js";
import type { LostMedia } from "../contract/lost-media.js";
import type { Address } from "../contract/target.js";
import { isDataUrl, isRemote, isUrl, lose, type MediaRequest, nameOf } from "../protocol/media-source.js";
import { refusalOf } from "../protocol/url-rules.js";
import type { Clock } from "../runtime/clock.js";
import { onAbort, untilAborted, within } from "../runtime/waiting.js";
import { download } from "./download.js";
import type { Network } from "./guarded-fetch.js";
import { dimensionsOf, typeOf } from "./inspect.js";
import { MediaError } from "./media-error.js";
import { DEFAULT_MEDIA_TYPES, matchesType } from "./mime.js";
import { MEDIA_DEFAULTS, type MediaOptions, type Workspace } from "./options.js";
import { folderOf } from "./own-folder.js";
import { spool, type Spool } from "./spool.js";

/** A deployment's media settings, with its folders made absolute. */
export interface MediaSettings extends MediaOptions {
  readonly workspace: Workspace | undefined;
  readonly proxy: string | undefined;
}

/** An attachment that is ready to send, and holds resources until it is closed. */
export interface OpenFile extends Attachment {
  close(): Promise<void>;
}

const NOT_A_PAGE = /\.(?:png|jpe?g|gif|webp|svg|pdf|zip|mp[34]|ogg|docx|xlsx|pptx|csv)$/i;
/** The end of a URL such as `/chart`, `/pdf/2401.12345` or `/get.php`. */
const SAYS_NO_TYPE = /^(?:\.(?:\d\w{3,}|php|aspx?|jsp|cgi))?$/i;

/** Turns a request into bytes that have passed the policy. */
export class MediaLoader {
  readonly #settings: MediaSettings;
  readonly #clock: Clock;
  #network: Promise<Network> | undefined;

  constructor(settings: MediaSettings, clock: Clock) {
    this.#settings = settings;
    this.#clock = clock;
  }

  /** The names by which a source is known. Two requests that share one are the same attachment. */
  async identify({ source, data, name }: MediaRequest, target: Address): Promise<string[]> {
    if (data) return [`${createHash("sha256").update(data).digest("hex")} ${name}`];
    if (isUrl(source)) return [source, new URL(source).href.split("#")[0]!];
    return this.#policyFor(target).identify(source);
  }

  /** Never rejects: whatever goes wrong costs this one attachment and nothing else. */
  async load(
    request: MediaRequest,
    target: Address,
    asVoice: boolean,
    signal?: AbortSignal,
  ): Promise<OpenFile | LostMedia> {
    let file: Spool | undefined;
    try {
      file = await this.#read(request, target, signal);
      return await this.#describe(file, request, asVoice);
    } catch (error) {
      await file?.close();
      const { code, message } = refusalFor(error, request);
      return lose(request, code, message);
    }
  }

  /** The file with its public URL: the one that it came from, or one that the host makes. It never rejects. */
  async locate(
    file: OpenFile,
    request: MediaRequest,
    target: Address,
    signal?: AbortSignal,
  ): Promise<OpenFile | LostMedia> {
    const { publish, timeoutMs = MEDIA_DEFAULTS.timeoutMs } = this.#settings;
    if (isRemote(request)) return { ...file, url: request.source };
    let why = "this channel takes files only by URL, and media.publish is not set";
    if (publish) {
      const publishing = untilAborted((async () => publish(file, target))(), signal);
      const url = await within(this.#clock, timeoutMs, publishing).catch(() => undefined);
      if (typeof url === "string" && refusalOf(url) === undefined) return { ...file, url };
      why = "media.publish gave no public https URL for it";
    }
    await file.close();
    return lose(file, "media-unpublished", why);
  }

  async close(): Promise<void> {
    await this.#network?.then(
      (network) => network.close(),
      () => {},
    );
  }

  async #read(
    { source, data }: MediaRequest,
    target: Address,
    signal: AbortSignal | undefined,
  ): Promise<Spool> {
    const {
      allowHosts,
      maxBytes = MEDIA_DEFAULTS.maxBytes,
      maxRedirects = MEDIA_DEFAULTS.maxRedirects,
      timeoutMs = MEDIA_DEFAULTS.timeoutMs,
    } = this.#settings;
    if (data || isDataUrl(source)) return spool([data ?? bytesOf(source)], maxBytes);
    if (!isUrl(source)) return spool(this.#policyFor(target).read(source, maxBytes), maxBytes);

    const fetch = this.#settings.fetch ?? (await this.#connect()).fetch;
    const giveUp = new AbortController();
    const stopTimer = this.#clock.after(
      timeoutMs,
      () => giveUp.abort(new MediaError("media-timeout", `it took over ${timeoutMs} ms to download`)),
      "watch",
    );
    const stopListening = onAbort(signal, () => giveUp.abort());
    try {
      return await spool(
        download(source, fetch, { allowHosts, maxBytes, maxRedirects }, giveUp.signal),
        maxBytes,
      );
    } finally {
      stopTimer();
      stopListening();
    }
  }

  #policyFor(target: Address): FilePolicy {
    const { workspace, roots = [] } = this.#settings;
    return new FilePolicy(typeof workspace === "function" ? folderOf(workspace, target) : workspace, roots);
  }

  #connect(): Promise<Network> {
    return (this.#network ??= import("#guarded-fetch").then(({ guardedNetwork }) =>
      guardedNetwork(this.#settings.proxy),
    ));
  }

  async #describe(file: Spool, request: MediaRequest, asVoice: boolean): Promise<OpenFile> {
    const given = nameOf(request);
    const { mimeType, extension } = await typeOf(file, given);
    if (!matchesType(mimeType, this.#settings.types ?? DEFAULT_MEDIA_TYPES)) {
      throw new MediaError("media-type-refused", `its type, ${mimeType}, is not allowed`);
    }
    // A login or error page, served with a 200 where the file should be.
    if (
      mimeType === "text/html" &&
      (request.alt !== undefined || (isRemote(request) && NOT_A_PAGE.test(given)))
    ) {
      throw new MediaError("media-type-refused", "it is a web page, and not the file that its name promises");
    }

    if (/^data:image\//i.test(request.source) && !mimeType.startsWith("image/"))
      throw new MediaError("media-type-refused", "it is not the image that it claims to be");

    const kind = request.as ?? kindOf(mimeType, asVoice);
    const isNamed =
      !extension ||
      request.name !== undefined ||
      !isUrl(request.source) ||
      !SAYS_NO_TYPE.test(extname(given));
    return {
      kind,
      name: isNamed ? given : `${given}.${extension}`,
      mimeType,
      size: file.size,
      digest: file.digest,
      source: request.source,
      alt: request.alt,
      ...(mimeType.startsWith("image/") && dimensionsOf(file)),
      ...((kind === "voice" || kind === "audio" || kind === "video") &&
        (await (await import("./playback.js")).playbackOf(file))),
      open: file.open,
      close: file.close,
    };
  }
}

function bytesOf(dataUrl: string): Uint8Array {
  const comma = dataUrl.indexOf(",");
  const text = unescape(dataUrl.slice(comma + 1));
  return Buffer.from(text, /;base64$/i.test(dataUrl.slice(0, comma)) ? "base64" : "utf8");
}

function kindOf(mimeType: string, asVoice: boolean): MediaKind {
  if (mimeType === "image/gif") return "animation";
  if (mimeType.startsWith("image/")) return "image";
  if (mimeType.startsWith("video/")) return "video";
  if (mimeType.startsWith("audio/")) return asVoice ? "voice" : "audio";
  return "document";
}

/** Of any other error only the code is kept, since its message may hold a path or a proxy's password. */
function refusalFor(error: unknown, { source }: MediaRequest): MediaError {
  const { cause, code } = (error ?? {}) as { cause?: { code?: unknown }; code?: unknown };
  if (error instanceof MediaError) return error;
  if (cause instanceof MediaError) return cause;
  const known = [code, cause?.code].find((found) => typeof found === "string");
  const detail = known ? ` (${known})` : "";
  return isRemote({ source })
    ? new MediaError("media-fetch-failed", `it could not be downloaded${detail}`)
    : new MediaError("media-unreadable", `it could not be read${detail}`);
}
