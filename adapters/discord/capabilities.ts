import type { Capabilities } from "replywire";

const MIB = 1024 * 1024;
const MAX_LENGTH = 2000;
/** A request may hold 25 MiB, and the form around its files counts. */
const MAX_ALBUM_BYTES = 25 * MIB - 128 * 1024;

/** A place in a server, as in `<id:guide>`. Markdown reads that as a link. */
export const SERVER_PLACE = /^id:(?:customize|browse|guide|linked-roles(?::\d+)?)$/;

/** What Discord takes, where one file may be this large. */
export function capabilitiesFor(maxBytes = 10 * MIB): Capabilities {
  const file = { maxBytes, album: "files" };
  return {
    maxLength: MAX_LENGTH,
    // Discord publishes only the account's rate. The others are what its headers usually say.
    rates: [
      { scope: "account", limit: 50, perMs: 1000 },
      { scope: "conversation", limit: 5, perMs: 5000, calls: ["send"] },
      { scope: "conversation", limit: 5, perMs: 5000, calls: ["edit"] },
      { scope: "conversation", limit: 5, perMs: 5000, calls: ["delete"] },
      { scope: "conversation", limit: 1, perMs: 250, calls: ["react"] },
    ],
    // A nonce is remembered for "a few minutes".
    idempotent: { forMs: 120_000 },
    linkTargets: SERVER_PLACE,
    addressExtras: ["dm"],
    replies: true,
    silent: true,
    linkPreview: true,
    media: {
      kinds: {
        image: file,
        animation: file,
        video: file,
        audio: file,
        document: file,
        voice: { maxBytes, types: ["audio/ogg; codecs=opus"], caption: false },
      },
      maxCaptionLength: MAX_LENGTH,
      maxAlbum: 10,
      maxAlbumBytes: MAX_ALBUM_BYTES,
      altText: true,
      maxAltLength: 1024,
    },
    buttons: {
      perRow: 5,
      editAlone: "except-polls",
      maxRows: 5,
      maxLabelLength: 80,
      maxValueBytes: 100,
      maxUrlLength: 512,
      withMedia: "any",
    },
    polls: { maxQuestionLength: 300, maxOptionLength: 55, maxOptions: 10 },
  };
}
