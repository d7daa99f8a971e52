import type { Clock } from "../runtime/clock.js";
import type { MediaLoader, MediaSettings } from "./loader.js";

/** Even a module that is loaded takes real time to import, which a test's fake clock would not wait for. */
let loaded: Promise<typeof import("./loader.js")> | undefined;

/** The media step. Its libraries are loaded by the first attachment, so text alone never pays for them. */
export class MediaResolver {
  readonly settings: MediaSettings;
  readonly #clock: Clock;
  #loader: Promise<MediaLoader> | undefined;

  constructor(settings: MediaSettings, clock: Clock) {
    this.settings = settings;
    this.#clock = clock;
  }

  loader(): Promise<MediaLoader> {
    return (this.#loader ??= (loaded ??= import("./loader.js")).then(
      ({ MediaLoader }) => new MediaLoader(this.settings, this.#clock),
    ));
  }

  async close(): Promise<void> {
    await (await this.#loader)?.close();
  }
}
