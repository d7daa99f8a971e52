import type { Block, Inline } from "../contract/document.js";
import type { LostLine, LostMedia } from "../contract/lost-media.js";
import { linkTo } from "../markdown/links.js";

/** One line for each attachment that will not arrive. */
export function lostLines(lost: readonly LostMedia[], wording: LostLine = usualLine): Block[] {
  const inlines: Inline[] = [];
  const shown = new Set<string>();
  for (const media of lost) {
    const line = lineFor(media, wording);
    if (!line || shown.has(line)) continue;
    shown.add(line);
    if (inlines.length > 0) inlines.push("\n");
    const at = media.url ? line.indexOf(media.url) : -1;
    if (at < 0) inlines.push(line);
    else inlines.push(line.slice(0, at), ...linkTo(media.url!, []), line.slice(at + media.url!.length));
  }
  return inlines.length > 0 ? [{ type: "paragraph", children: inlines }] : [];
}

function lineFor(media: LostMedia, wording: LostLine): string | false | undefined {
  try {
    return typeof wording === "function" ? wording(media) : wording && fill(wording, media);
  } catch {
    // A fault in the wording must not cost the reply.
    return usualLine(media);
  }
}

function usualLine({ code, name, url }: LostMedia): string {
  const why = code === "media-too-large" ? " (too large)" : "";
  return `Could not attach ${name}${why}${url ? `: ${url}` : ""}`;
}

function fill(template: string, { name, url = "" }: LostMedia): string {
  return template.replace(/\{(name|url)\}/g, (_, field) => (field === "name" ? name : url)).trim();
}
