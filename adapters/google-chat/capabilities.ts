import type { Capabilities } from "replywire";

/** In bytes. A message may hold 32,000, in which its buttons, images and other fields count. */
export const capabilities: Capabilities = {
  maxLength: 30_000,
  rates: [
    { scope: "account", limit: 3000, perMs: 60_000 },
    { scope: "conversation", limit: 1, perMs: 1000 },
  ],
  // Google does not say for how long it remembers a request id.
  idempotent: { forMs: 3_600_000 },
  replies: true,
  silent: true,
  // Uploads need a person's own sign-in, so all that an app can show is an image that Google fetches.
  media: {
    byUrl: true,
    kinds: {
      image: { types: ["image/png", "image/jpeg"], album: "images" },
      animation: { types: ["image/gif"], album: "images" },
    },
    maxCaptionLength: 8000,
    maxAlbum: 4,
    altText: true,
    maxAltLength: 250,
  },
  buttons: {
    perRow: 6,
    max: 15,
    maxLabelLength: 80,
    maxValueBytes: 1000,
    maxUrlLength: 1000,
    maxTextLength: 10_000,
    withMedia: "any",
    editAlone: true,
  },
};
