import type { Clock } from "../runtime/clock.js";
import { lose, type LostMedia, type MediaRequest } from "../protocol/media-source.js";
import { uniqueMedia } from "../protocol/reply.js";
import type { MediaLoader, MediaSettings, OpenFile } from "./loader.js";
import { MEDIA_DEFAULTS } from "./options.js";

/** A reply's attachments, each either open or lost. */
export interface Resolved {
  readonly files: readonly OpenFile[];
  readonly lost: readonly { readonly request: MediaRequest; readonly why: LostMedia }[];
}

/** What has been opened for one reply or turn. It is opened once, and held until it is released. */
export type Opened = Map<string, Promise<OpenFile | LostMedia>>;

/** How many attachments of one reply are fetched side by side. */
const MAX_LOADS = 10;

/** The media step. Its libraries are loaded by the first attachment, so text alone never pays for them. */
export class MediaResolver {
  readonly #settings: MediaSettings;
  readonly #clock: Clock;
  #loader: Promise<MediaLoader> | undefined;

  constructor(settings: MediaSettings, clock: Clock) {
    this.#settings = settings;
    this.#clock = clock;
  }

  /** The names by which a source is known, however it was spelled. */
  async identify(request: MediaRequest): Promise<string[]> {
    return (await this.#load()).identify(request);
  }

  /** Opens each distinct attachment, side by side, and gives them in order. */
  async resolve(
    requests: readonly MediaRequest[],
    asVoice: boolean,
    opened: Opened,
    signal?: AbortSignal,
  ): Promise<Resolved> {
    const loader = await this.#load();
    const { maxFiles = MEDIA_DEFAULTS.maxFiles } = this.#settings;
    const allowed = requests.slice(0, maxFiles);
    const identities = await this.#identities(allowed);
    const wanted = uniqueMedia(allowed, identities);
    const results: (OpenFile | LostMedia)[] = [];
    const queue = wanted.entries();
    const work = async (): Promise<void> => {
      for (const [index, request] of queue) {
        const key = JSON.stringify([request.source, request.name, request.as]);
        if (!opened.has(key)) opened.set(key, loader.load(request, asVoice, signal));
        results[index] = await opened.get(key)!;
      }
    };
    await Promise.all(Array.from({ length: Math.min(MAX_LOADS, wanted.length) }, work));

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

  async release(opened: Opened): Promise<void> {
    const files = await Promise.all(opened.values());
    await Promise.allSettled(files.map((file) => "close" in file && file.close()));
  }

  async close(): Promise<void> {
    await (await this.#loader)?.close();
  }

  #identities(requests: readonly MediaRequest[]): Promise<string[]> {
    // Bytes given twice in one payload were given twice on purpose.
    const identityOf = async (request: MediaRequest): Promise<string> =>
      request.data || requests.length < 2 ? request.source : (await this.identify(request)).at(-1)!;
    return Promise.all(requests.map(identityOf));
  }

  #load(): Promise<MediaLoader> {
    return (this.#loader ??= import("./loader.js").then(
      ({ MediaLoader }) => new MediaLoader(this.#settings, this.#clock),
    ));
  }
}
