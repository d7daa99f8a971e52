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
export async function waveformOf(ogg: AsyncIterable<Uint8Array>): Promise<number[]> {
  const sizes = (await packetSizes(ogg)).slice(HEADER_PACKETS);
  const count = Math.min(sizes.length, MAX_POINTS);
  const levels = Array.from({ length: count }, (_, point) => {
    const span = sizes.slice(
      Math.floor((point * sizes.length) / count),
      Math.floor(((point + 1) * sizes.length) / count),
    );
    return span.reduce((sum, size) => sum + size) / span.length;
  });
  const highest = Math.max(1, ...levels);
  return levels.map((level) => Math.round((level / highest) * 255));
}

/** Reads each page's header, whose last byte counts the segment sizes that follow it, and skips the rest. */
async function packetSizes(ogg: AsyncIterable<Uint8Array>): Promise<number[]> {
  const sizes: number[] = [];
  const head: number[] = [];
  let size = 0;
  let at = 0;
  for await (const chunk of ogg) {
    while (at < chunk.length) {
      head.push(chunk[at++]!);
      if (head.length < PAGE_HEADER_BYTES + (head[PAGE_HEADER_BYTES - 1] ?? 0)) continue;
      if (String.fromCharCode(...head.slice(0, 4)) !== "OggS") return sizes;
      for (const segment of head.splice(0).slice(PAGE_HEADER_BYTES)) {
        at += segment;
        size += segment;
        if (segment === FULL_SEGMENT) continue;
        sizes.push(size);
        size = 0;
      }
    }
    at -= chunk.length;
  }
  return sizes;
}
