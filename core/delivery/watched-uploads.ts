import type { AnyPart } from "../plan/part-builder.js";

/** A part whose attachments note if reading them fails. Its request then never finished, whatever the adapter says. */
export class WatchedUploads {
  readonly part: AnyPart;
  hasFailed = false;

  constructor(part: AnyPart) {
    this.part = {
      ...part,
      media: part.media.map((file) => ({ ...file, open: () => this.#watch(file.open()) })),
    };
  }

  /** Not a generator, which would also catch what a request that breaks off throws into it. */
  #watch(bytes: AsyncIterable<Uint8Array>): AsyncIterableIterator<Uint8Array> {
    const iterator = bytes[Symbol.asyncIterator]();
    return {
      next: () =>
        iterator.next().catch((error: unknown) => {
          this.hasFailed = true;
          throw error;
        }),
      return: async () => (await iterator.return?.()) ?? { done: true, value: undefined },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }
}
