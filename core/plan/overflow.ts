import { createHash } from "node:crypto";
import type { Attachment } from "../contract/adapter.js";
import type { Block } from "../contract/document.js";
import type { Notice } from "../contract/notice.js";
import { renderMarkdown } from "../render/markdown-writer.js";
import { fitMedia } from "./media-forms.js";
import type { AnyPart, PartBuilder } from "./part-builder.js";
import { flatten, splitFlatText, splitText } from "./split-text.js";

/** Text as at most a number of messages. */
export interface LimitedText {
  readonly parts: AnyPart[];
  /** Present if the text needed more. */
  readonly notice?: Notice;
  readonly isCut?: boolean;
}

const FILE_FORMS = [
  { name: "reply.md", mimeType: "text/markdown" },
  { name: "reply.txt", mimeType: "text/plain" },
];

/** What does not fit in `maxParts` messages goes as a file in the last. Without files, it ends with `cutLine`. */
export function limitText(
  blocks: readonly Block[],
  builder: PartBuilder,
  maxParts: number,
  cutLine: readonly Block[],
): LimitedText {
  const [format] = builder.formats;
  const gauge = builder.gauge();
  const { pieces, rest } = splitText(blocks, gauge, maxParts);
  const parts = pieces.map((piece) => builder.part(piece, format));
  if (!rest) return { parts };

  const { media } = builder.capabilities;
  const [file] = media
    ? filesOfText(renderMarkdown(rest)).flatMap((form) => fitMedia(form, media) ?? [])
    : [];
  const tooMany = "The text needs more messages than maxParts allows";
  if (file) {
    const notice = { code: "text-as-file", message: `${tooMany}, so its end went as "${file.name}".` };
    return { parts: [...parts, { ...builder.blank(), media: [file] }], notice };
  }
  const withLine = { ...gauge, measure: (start: readonly Block[]) => gauge.measure([...start, ...cutLine]) };
  const [last] = splitFlatText(flatten(rest, gauge), 0, withLine, 1);
  const ending = last && last.load <= 1 ? [builder.part(last, format)] : builder.text(cutLine);
  const notice = { code: "too-many-parts", message: `${tooMany}, so its end was not sent.` };
  return { parts: [...parts, ...ending], notice, isCut: true };
}

function filesOfText(text: string): Attachment[] {
  const bytes = Buffer.from(`${text}\n`);
  const digest = createHash("sha256").update(bytes).digest("hex");
  const open = async function* (): AsyncIterable<Uint8Array> {
    yield bytes;
  };
  return FILE_FORMS.map((form) => ({
    ...form,
    kind: "document",
    size: bytes.length,
    digest,
    source: "data:",
    open,
  }));
}
