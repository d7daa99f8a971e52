import type { Capabilities, TextLimits } from "replywire";
import { MENTION_URL, WEB_URL } from "./links.js";

const MB = 1024 * 1024;
const GROUP = /^[-@]/;

export const capabilities: Capabilities = {
  maxLength: 4096,
  // Entities past the hundredth vanish with no error. Together they may take about 9,500 bytes.
  budgets: { entities: 100, linkBytes: 8000 },
  markdownImages: true,
  replies: true,
  silent: true,
  linkPreview: true,
  addressExtras: ["businessConnectionId", "directMessagesTopicId"],
  mainThread: "1",
  rates: [
    { scope: "conversation", limit: 1, perMs: 1000, calls: ["send", "edit"] },
    { scope: "conversation", limit: 2, perMs: 1000, calls: ["draft"] },
    { scope: "conversation", limit: 20, perMs: 60_000, calls: ["send", "edit"], to: GROUP },
    { scope: "account", limit: 30, perMs: 1000 },
  ],
  media: {
    maxCaptionLength: 1024,
    maxAlbum: 10,
    kinds: {
      image: {
        maxBytes: 10 * MB,
        types: ["image/jpeg", "image/png", "image/webp", "image/gif", "image/bmp", "image/tiff"],
        maxDimensions: 10_000,
        maxAspectRatio: 20,
        album: "visual",
      },
      video: { maxBytes: 50 * MB, types: ["video/mp4"], album: "visual" },
      animation: { maxBytes: 50 * MB, types: ["image/gif", "video/mp4"] },
      audio: { maxBytes: 50 * MB, types: ["audio/mpeg", "audio/mp4"], album: "audio" },
      voice: { maxBytes: 50 * MB, types: ["audio/ogg; codecs=opus", "audio/mpeg", "audio/mp4"] },
      document: { maxBytes: 50 * MB, album: "documents" },
    },
  },
  linkTargets: MENTION_URL,
  buttons: { perRow: 8, max: 100, maxValueBytes: 64, urls: WEB_URL, withMedia: "single", editAlone: true },
  polls: { maxQuestionLength: 300, maxOptionLength: 100, maxOptions: 12 },
};

/** Telegram silently cuts any one string at about 35,000 bytes. Depth and columns are the renderer's to keep. */
export const richLimits: TextLimits = { maxLength: 32_768, budgets: { blocks: 500, stringBytes: 32_768 } };
