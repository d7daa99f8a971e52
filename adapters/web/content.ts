import { type Attachment, type Block, textOf } from "replywire";
import { digestOf } from "./digest.js";
import type { ContentBlock, MediaBlock } from "./message.js";

/** Attachments by the digest of their source, which finds their slot again in an edit. A source may be a path. */
export type MediaBySource = ReadonlyMap<string, MediaBlock>;

export function describeMedia(files: readonly Attachment[]): MediaBySource {
  return new Map(
    files.map(({ source, kind, name, mimeType, size, digest, alt, width, height, durationSeconds }) => [
      digestOf(source),
      { type: "media", kind, name, mimeType, size, digest, alt, width, height, durationSeconds },
    ]),
  );
}

/** A part's text, embeds and attachments in reading order. */
export function contentOf(blocks: readonly Block[], media: MediaBySource): ContentBlock[] {
  const content: ContentBlock[] = [];
  const unplaced = new Map(media);
  for (const block of blocks) {
    if (block.type === "paragraph") addText(content, textOf(block.children));
    else if (block.type !== "slot") continue;
    else if ("embed" in block) content.push({ type: "canvas", preview: block.embed });
    else {
      const source = digestOf(block.source);
      const file = unplaced.get(source);
      if (file) content.push(file);
      unplaced.delete(source);
    }
  }
  // The protocol puts a payload's own attachments before those that its text names.
  const firstMedia = content.findIndex(({ type }) => type === "media");
  return content.toSpliced(firstMedia < 0 ? content.length : firstMedia, 0, ...unplaced.values());
}

/** A part's Markdown, without its slots. */
export function markdownOf(blocks: readonly Block[]): string {
  return blocks.flatMap((block) => (block.type === "paragraph" ? textOf(block.children) : [])).join("\n\n");
}

/** Text follows text where the attachment between them was lost. */
function addText(content: ContentBlock[], text: string): void {
  const last = content.at(-1);
  if (last?.type === "text") content[content.length - 1] = { type: "text", text: `${last.text}\n\n${text}` };
  else content.push({ type: "text", text });
}
