import type { Capabilities } from "replywire";

export const capabilities: Capabilities = {
  // Bytes of JSON. An event holds 65,536, with its signatures, its relations and an edit's fallback.
  maxLength: 58_000,
  // Synapse's defaults. Edits, redactions and reactions are events like any other.
  rates: [{ scope: "account", burst: 10, limit: 1, perMs: 5000, calls: ["send", "edit", "delete", "react"] }],
  idempotent: { forMs: 30 * 60_000 },
  math: true,
  replies: true,
  silent: true,
  media: {
    kinds: {
      image: { types: ["image/png", "image/jpeg", "image/gif", "image/webp", "image/avif"] },
      animation: {},
      video: {},
      audio: {},
      voice: { types: ["audio/ogg; codecs=opus"], caption: false },
      document: {},
    },
    // A client from before captions takes one for the file's name, so a long text has its own message.
    maxCaptionLength: 2000,
  },
  polls: { maxQuestionLength: 340, maxOptionLength: 340, minOptions: 2, maxOptions: 20 },
};
