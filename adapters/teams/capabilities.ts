import type { Capabilities } from "replywire";

/** An activity may hold 100 KB as UTF-16, of which Microsoft advises using 80. */
const MAX_LENGTH = 40_000;
export const MAX_IMAGE_SIDE = 1024;

export function capabilitiesFor(richMessages = false): Capabilities {
  return {
    maxLength: MAX_LENGTH,
    rich: richMessages ? { maxLength: MAX_LENGTH } : undefined,
    rates: [
      { scope: "account", limit: 50, perMs: 1000 },
      { scope: "conversation", limit: 7, perMs: 1000 },
      { scope: "conversation", limit: 8, perMs: 2000 },
      { scope: "conversation", limit: 60, perMs: 30_000 },
      { scope: "conversation", limit: 1800, perMs: 3_600_000 },
      { scope: "conversation", limit: 1, perMs: 1000, calls: ["draft", "status"] },
    ],
    addressExtras: ["serviceUrl"],
    appendDrafts: true,
    replies: true,
    // Teams may split an activity that has both text and an attachment, and then gives no id for one half.
    media: {
      kinds: {
        image: {
          maxBytes: 1_000_000,
          types: ["image/png", "image/jpeg", "image/gif"],
          maxDimensions: 2 * MAX_IMAGE_SIDE,
          caption: false,
        },
      },
    },
    buttons: {
      perRow: 6,
      max: 24,
      maxLabelLength: 100,
      maxValueBytes: 1000,
      maxUrlLength: 1500,
      maxTextLength: 0,
    },
  };
}
