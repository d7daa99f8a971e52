import type { Capabilities } from "replywire";

const MB = 1_000_000;
const OPUS = "audio/ogg; codecs=opus";
const OFFICE = "application/vnd.openxmlformats-officedocument";

export const capabilities: Capabilities = {
  maxLength: 4096,
  // Each message is billed.
  streaming: "off",
  maxParts: 4,
  // Messages sent close together may swap places, most of all behind a file.
  pauseMs: { afterText: 500, afterMedia: 1500 },
  rates: [
    { scope: "account", limit: 80, perMs: 1000 },
    { scope: "conversation", limit: 1, perMs: 6000, burst: 45 },
  ],
  standaloneExtras: ["template"],
  replies: true,
  linkPreview: true,
  media: {
    kinds: {
      image: { maxBytes: 5 * MB, types: ["image/jpeg", "image/png"] },
      video: { maxBytes: 16 * MB, types: ["video/mp4", "video/3gpp"] },
      audio: {
        maxBytes: 16 * MB,
        types: ["audio/aac", "audio/amr", "audio/mpeg", "audio/mp4", OPUS],
        caption: false,
      },
      voice: { maxBytes: 16 * MB, types: [OPUS], caption: false },
      document: {
        maxBytes: 100 * MB,
        types: [
          "text/*",
          "application/json",
          "application/pdf",
          "application/msword",
          "application/vnd.ms-excel",
          "application/vnd.ms-powerpoint",
          `${OFFICE}.wordprocessingml.document`,
          `${OFFICE}.spreadsheetml.sheet`,
          `${OFFICE}.presentationml.presentation`,
        ],
      },
    },
    maxCaptionLength: 1024,
  },
  // Choices go as buttons or as a list, by their number, so each limit is the lower of the two.
  buttons: {
    perRow: 10,
    max: 10,
    maxLabelLength: 20,
    maxValueBytes: 200,
    maxLinks: 1,
    mixed: false,
    uniqueLabels: true,
    maxTextLength: 1024,
  },
};

/** The type under which a file is uploaded. WhatsApp knows one type of text, and a file's name keeps its extension. */
export function uploadType(mimeType: string): string {
  return mimeType.startsWith("text/") || mimeType === "application/json" ? "text/plain" : mimeType;
}
