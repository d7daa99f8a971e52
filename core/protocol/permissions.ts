import type { Source } from "../contract/source.js";

/** What a text may command. */
export interface Permissions {
  /** Reply tags, embeds, silence and reasoning sections. */
  readonly assistant: boolean;
  readonly voice: boolean;
  /** `MEDIA:` lines are recognized and hidden. */
  readonly mediaLines: boolean;
  /** What they name is attached. */
  readonly attach: boolean;
  readonly images: boolean;
}

export const PERMISSIONS: Record<Source, Permissions> = {
  final: { assistant: true, voice: true, mediaLines: true, attach: true, images: true },
  block: { assistant: true, voice: true, mediaLines: true, attach: false, images: false },
  "trusted-tool": { assistant: false, voice: true, mediaLines: true, attach: true, images: false },
  tool: { assistant: false, voice: false, mediaLines: false, attach: false, images: false },
};
