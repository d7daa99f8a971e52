import { CustomSource, Input, MATROSKA, MP3, MP4, OGG, QTFF, WAVE, WEBM } from "mediabunny";
import type { Attachment } from "../contract/adapter.js";
import type { Spool } from "./spool.js";

/** How long a recording plays, and a video's size in pixels as it is shown, if they can be read. */
export async function playbackOf(
  file: Spool,
): Promise<Pick<Attachment, "durationSeconds" | "width" | "height">> {
  const input = new Input({
    formats: [MP4, QTFF, MATROSKA, WEBM, OGG, MP3, WAVE],
    source: new CustomSource({ getSize: () => file.size, read: file.read, prefetchProfile: "fileSystem" }),
  });
  try {
    const video = await input.getPrimaryVideoTrack();
    return {
      durationSeconds: (await input.getDurationFromMetadata()) ?? (await input.computeDuration()),
      ...(video && { width: await video.getDisplayWidth(), height: await video.getDisplayHeight() }),
    };
  } catch {
    // The platform may still be able to play it.
    return {};
  } finally {
    input.dispose();
  }
}
