import type { Capabilities } from "replywire";

const MB = 1_000_000;
const MAX_LENGTH = 5000;
/** An image of up to this size can be its own preview. */
export const MAX_PREVIEW_BYTES = MB;

/** What LINE takes. A video, and an image that is too large to be its own preview, need another image as one. */
export function capabilitiesFor(hasPreview: boolean): Capabilities {
  const album = "request";
  return {
    maxLength: MAX_LENGTH,
    // Each push is billed.
    streaming: "whole",
    maxParts: 5,
    rates: [
      { scope: "account", limit: 2000, perMs: 1000, calls: ["send"] },
      { scope: "account", limit: 100, perMs: 1000, calls: ["typing"] },
    ],
    // A reply, unlike a push, takes no retry key.
    idempotent: { forMs: 24 * 3_600_000, unlessExtras: ["replyToken"] },
    replies: true,
    silent: true,
    media: {
      byUrl: true,
      kinds: {
        image: {
          album,
          types: ["image/jpeg", "image/png"],
          maxBytes: hasPreview ? 10 * MB : MAX_PREVIEW_BYTES,
        },
        audio: { album, types: ["audio/mpeg", "audio/mp4"], maxBytes: 200 * MB },
        ...(hasPreview && { video: { album, types: ["video/mp4"], maxBytes: 200 * MB } }),
      },
      // One request holds five messages and is billed as one, so a text and four files share it.
      maxCaptionLength: MAX_LENGTH,
      maxAlbum: 4,
    },
    buttons: {
      perRow: 1,
      max: 13,
      maxLabelLength: 20,
      maxValueBytes: 300,
      maxUrlLength: 1000,
      withMedia: "any",
    },
  };
}
