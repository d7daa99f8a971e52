import type { LostMedia } from "../contract/lost-media.js";
import type { Address } from "../contract/target.js";
import { lose, type MediaRequest } from "../protocol/media-source.js";
import { uniqueMedia } from "../protocol/reply.js";
import { forEachLimited } from "../runtime/waiting.js";
import type { OpenFile } from "./loader.js";
import { MEDIA_DEFAULTS } from "./options.js";
import type { MediaResolver } from "./resolver.js";

/** A reply's attachments, each either open or lost. */
export interface Resolved {
  readonly files: readonly OpenFile[];
  readonly lost: readonly { readonly request: MediaRequest; readonly why: LostMedia }[];
}

/** How many attachments of one reply are fetched side by side. */
const MAX_LOADS = 10;

/** The attachments of one reply or turn. Each is opened once, and held until all are closed. */
export class OpenFiles {
  readonly #media: MediaResolver;
  readonly #target: Address;
  readonly #needsUrls: boolean;
  #opened: Map<string, Promise<OpenFile | LostMedia>> | undefined;

  constructor(media: MediaResolver, target: Address, needsUrls: boolean) {
    this.#needsUrls = needsUrls;
    this.#media = media;
    this.#target = target;
  }

  /** The names by which a source is known, however it was spelled. */
  async identify(request: MediaRequest): Promise<string[]> {
    return (await this.#media.loader()).identify(request, this.#target);
  }

  /** Opens each distinct attachment, side by side, and gives them in order. */
  async resolve(
    requests: readonly MediaRequest[],
    asVoice: boolean,
    signal?: AbortSignal,
  ): Promise<Resolved> {
    const loader = await this.#media.loader();
    const opened = (this.#opened ??= new Map());
    const { maxFiles = MEDIA_DEFAULTS.maxFiles } = this.#media.settings;
    const allowed = requests.slice(0, maxFiles);
    // Bytes given twice in one payload were given twice on purpose.
    const identityOf = async (request: MediaRequest): Promise<string> =>
      request.data || allowed.length < 2 ? request.source : (await this.identify(request)).at(-1)!;
    const identities = await Promise.all(allowed.map(identityOf));
    const load = async (request: MediaRequest): Promise<OpenFile | LostMedia> => {
      const file = await loader.load(request, this.#target, asVoice, signal);
      return this.#needsUrls && "open" in file ? loader.locate(file, request, this.#target, signal) : file;
    };
    const results: (OpenFile | LostMedia)[] = [];
    await forEachLimited(uniqueMedia(allowed, identities), MAX_LOADS, async (request, index) => {
      const key = JSON.stringify([request.source, request.name, request.as]);
      if (!opened.has(key)) opened.set(key, load(request));
      results[index] = await opened.get(key)!;
    });

    // Every spelling of a lost file is lost, as each image among them must show its own alt text.
    const distinct = [...new Set(identities)];
    const failed = allowed.flatMap((request, index) => {
      const why = results[distinct.indexOf(identities[index]!)]!;
      return "code" in why ? [{ request, why }] : [];
    });
    const surplus = requests.slice(maxFiles).map((request) => ({
      request,
      why: lose(request, "media-too-many", `a reply may have ${maxFiles} attachments`),
    }));
    return { files: results.filter((result) => "open" in result), lost: [...failed, ...surplus] };
  }

  async close(): Promise<void> {
    if (!this.#opened) return;
    const files = await Promise.all(this.#opened.values());
    await Promise.allSettled(files.map((file) => "close" in file && file.close()));
  }
}
