import type { Capabilities, MediaLimits } from "replywire";

export const MAX_HEADER_LENGTH = 150;
export const MAX_LIST_INDENT = 8;
export const MAX_TABLE_COLUMNS = 20;
export const MAX_URL_LENGTH = 3000;

const MAX_BLOCKS = 50;
const BUTTON_ROWS = 5;
const MINUTE = 60_000;
const FILE: MediaLimits = { maxBytes: 1_000_000_000, album: "files", caption: false };

export const budgets = {
  blocks: MAX_BLOCKS - BUTTON_ROWS,
  /** Characters of JSON. Slack's cap is not documented, and has been met at 11,341. The rest is for buttons. */
  size: 10_000,
  tables: 1,
  tableRows: 100,
};

export const capabilities: Capabilities = {
  // In UTF-8 bytes of `text`. Slack posts more than this, but `chat.update` could then not edit it.
  maxLength: 4000,
  budgets,
  rates: [
    { scope: "conversation", limit: 1, perMs: 1000, calls: ["send"] },
    // Spreads one stream's edits over the minute, or its preview would race and then stall.
    { scope: "conversation", limit: 1, perMs: MINUTE / 50, calls: ["edit"] },
    { scope: "account", limit: 50, perMs: MINUTE, calls: ["edit"] },
    { scope: "account", limit: 50, perMs: MINUTE, calls: ["delete"] },
    { scope: "account", limit: 50, perMs: MINUTE, calls: ["react"] },
    { scope: "account", limit: 600, perMs: MINUTE, calls: ["status"] },
    { scope: "account", limit: 100, perMs: MINUTE, calls: ["draft"] },
    // Slack counts files, so albums can still meet a 429.
    { scope: "account", limit: 100, perMs: MINUTE, calls: ["upload"] },
  ],
  replies: "thread",
  linkPreview: true,
  media: {
    kinds: { image: FILE, animation: FILE, video: FILE, audio: FILE, document: FILE },
    maxAlbum: 10,
    altText: true,
    maxAltLength: 1000,
  },
  buttons: {
    perRow: 25,
    maxRows: BUTTON_ROWS,
    // Buttons count towards the size cap, which five full rows would pass on their own.
    max: 25,
    maxLabelLength: 75,
    maxValueBytes: 2000,
    maxUrlLength: MAX_URL_LENGTH,
  },
};
