const MAX_POINTS = 256;
const PAGE_HEADER_BYTES = 27;
/** A packet goes on for as long as its segments are this size. */
const FULL_SEGMENT = 255;
/** `OpusHead` and `OpusTags`. */
const HEADER_PACKETS = 2;

/**
 * The outline of an Ogg Opus recording, one byte a point, or no points if it holds no audio. Opus spends more
 * bytes on speech than on silence, so the sizes of its packets show where the sound is, with no decoder.
 * A recording at a constant bit rate comes out level.
 */
export function waveformOf(ogg: Buffer): Buffer {
  const sizes = packetSizes(ogg).slice(HEADER_PACKETS);
  const count = Math.min(sizes.length, MAX_POINTS);
  const levels = Array.from({ length: count }, (_, point) => {
    const span = sizes.slice(
      Math.floor((point * sizes.length) / count),
      Math.floor(((point + 1) * sizes.length) / count),
    );
    return span.reduce((sum, size) => sum + size) / span.length;
  });
  const highest = Math.max(1, ...levels);
  return Buffer.from(levels.map((level) => Math.round((level / highest) * 255)));
}

function packetSizes(ogg: Buffer): number[] {
  const sizes: number[] = [];
  let size = 0;
  for (let at = 0; at + PAGE_HEADER_BYTES <= ogg.length && ogg.toString("latin1", at, at + 4) === "OggS";) {
    const table = at + PAGE_HEADER_BYTES;
    at = table + ogg[table - 1]!;
    for (const segment of ogg.subarray(table, at)) {
      at += segment;
      size += segment;
      if (segment === FULL_SEGMENT) continue;
      sizes.push(size);
      size = 0;
    }
  }
  return sizes;
}
