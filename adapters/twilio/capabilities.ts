import type { Capabilities, MediaCapabilities } from "replywire";

const MAX_LENGTH = 1600;
const MAX_MESSAGE_BYTES = 5_000_000;

/** Twilio shrinks these pictures to what a carrier takes. Any other file must be small already. */
const picture = {
  maxBytes: MAX_MESSAGE_BYTES,
  types: ["image/jpeg", "image/png", "image/gif"],
  album: "mms",
};
const small = { maxBytes: 500_000, album: "mms" };

const media: MediaCapabilities = {
  byUrl: true,
  kinds: {
    image: picture,
    animation: picture,
    video: { ...small, types: ["video/mp4", "video/mpeg", "video/quicktime", "video/webm", "video/3gpp"] },
    audio: { ...small, types: ["audio/mpeg", "audio/mp4", "audio/ogg", "audio/amr", "audio/3gpp"] },
    document: { ...small, types: ["application/pdf", "text/vcard", "text/calendar", "text/csv"] },
  },
  maxCaptionLength: MAX_LENGTH,
  maxAlbum: 10,
  maxAlbumBytes: MAX_MESSAGE_BYTES,
};

/** What a sender takes, with MMS or without. */
export function capabilitiesFor(mms = true): Capabilities {
  return {
    maxLength: MAX_LENGTH,
    // Each segment is billed.
    streaming: "off",
    maxParts: 4,
    numbered: true,
    // One raised letter would take its message out of GSM-7.
    ascii: true,
    // Twilio queues what is too fast for a sender, but messages that reach a carrier together swap places more often.
    rates: [{ scope: "conversation", limit: 1, perMs: 1000 }],
    media: mms ? media : undefined,
  };
}
