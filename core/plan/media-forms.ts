import type { Attachment } from "../contract/adapter.js";
import type { MediaCapabilities, MediaKind, MediaLimits } from "../contract/capabilities.js";
import { matchesType } from "../media/mime.js";
import { findCut } from "./boundary.js";

const PLAINER: Record<MediaKind, MediaKind | undefined> = {
  voice: "audio",
  audio: "document",
  animation: "image",
  image: "document",
  video: "document",
  document: undefined,
};

const NAMES: Record<MediaKind, string> = {
  voice: "a voice note",
  audio: "audio",
  animation: "an animation",
  image: "a photo",
  video: "a video",
  document: "a document",
};

/** The attachment as the richest kind, from its own on, that the channel takes it as. */
export function fitMedia(file: Attachment, { kinds }: MediaCapabilities): Attachment | undefined {
  for (let kind: MediaKind | undefined = file.kind; kind; kind = PLAINER[kind]) {
    const limits = kinds[kind];
    if (limits && isWithin(file, limits)) return { ...file, kind };
  }
  return undefined;
}

/** The attachment with an `alt` that the channel takes. */
export function withShortAlt(file: Attachment, { maxAltLength = Infinity }: MediaCapabilities): Attachment {
  const { alt = "" } = file;
  if (alt.length <= maxAltLength) return file;
  return { ...file, alt: `${alt.slice(0, findCut(alt, 0, maxAltLength - 1).end)}…` };
}

/** The form to try after the platform has refused this one. */
export function plainerMedia(file: Attachment, capabilities: MediaCapabilities): Attachment | undefined {
  // A voice note is refused for being one, not for its format, so audio is worth a try whatever its type.
  if (file.kind === "voice" && capabilities.kinds.audio) return { ...file, kind: "audio" };
  // As a photo, an animation would stop moving.
  const kind = file.kind === "animation" ? "document" : PLAINER[file.kind];
  return kind && fitMedia({ ...file, kind }, capabilities);
}

export function describeChange(from: Attachment, to: Attachment): string {
  return `"${from.name}" went as ${NAMES[to.kind]}, not as ${NAMES[from.kind]}.`;
}

/** Whether the channel would take the file but for its size. */
export function isTooLarge(file: Attachment, capabilities: MediaCapabilities): boolean {
  return fitMedia({ ...file, size: 1 }, capabilities) !== undefined;
}

/** Groups neighbours that may share a message, keeping their order. */
export function groupMedia(files: readonly Attachment[], capabilities: MediaCapabilities): Attachment[][] {
  const { kinds, maxAlbum = 10, maxAlbumBytes = Infinity } = capabilities;
  const groups: Attachment[][] = [];
  let bytes = 0;
  for (const file of files) {
    const group = groups.at(-1);
    const album = kinds[file.kind]?.album;
    const joins =
      group &&
      album &&
      album === kinds[group[0]!.kind]?.album &&
      group.length < maxAlbum &&
      bytes + file.size <= maxAlbumBytes;
    if (joins) group.push(file);
    else groups.push([file]);
    bytes = (joins ? bytes : 0) + file.size;
  }
  return groups;
}

function isWithin({ size, mimeType, width, height }: Attachment, limits: MediaLimits): boolean {
  const { maxBytes = Infinity, types, maxDimensions = Infinity, maxAspectRatio = Infinity } = limits;
  if (size > maxBytes || (types && !matchesType(mimeType, types))) return false;
  return (
    !width ||
    !height ||
    (width + height <= maxDimensions && Math.max(width / height, height / width) <= maxAspectRatio)
  );
}
