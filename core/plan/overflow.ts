import { createHash } from "node:crypto";
import type { Attachment } from "../contract/adapter.js";
import { type Block, type Paragraph, paragraph } from "../contract/document.js";
import type { Notice } from "../contract/notice.js";
import { trimBlankLines } from "../protocol/read-text.js";
import { renderMarkdown } from "../render/markdown-writer.js";
import { FlatText } from "./flat-text.js";
import { fitMedia } from "./media-forms.js";
import type { AnyPart, PartBuilder } from "./part-builder.js";
import { flatten, type Gauge, type Measured, splitFlatText, splitText } from "./split-text.js";

/** Text as at most a number of messages. */
export interface LimitedText {
  readonly parts: AnyPart[];
  /** Present if the text needed more. */
  readonly notice?: Notice;
  readonly isCut?: boolean;
}

const OVERFLOWS = new WeakSet<Block>();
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
  const { media, numbered } = builder.capabilities;
  let gauge = builder.gauge();
  let { pieces, rest } = splitText(blocks, gauge, maxParts);
  if (pieces.length <= 1 && !rest) return { parts: pieces.map((piece) => builder.part(piece, format)) };
  if (numbered && maxParts > 1) {
    // The numbers are not known until the text is split, so room is left for the longest.
    gauge = surrounding(gauge, (some) => withNumber(some, maxParts, maxParts));
    ({ pieces, rest } = splitText(blocks, gauge, maxParts));
  }
  const toParts = (all: readonly Measured[]): AnyPart[] =>
    all.map((piece, index) =>
      builder.part(
        numbered && all.length > 1
          ? builder.gauge().measure(withNumber(piece.blocks, index + 1, all.length))
          : piece,
        format,
      ),
    );
  if (!rest) return { parts: toParts(pieces) };

  const [file] =
    media && !media.byUrl ? filesOfText(markdownOf(rest)).flatMap((form) => fitMedia(form, media) ?? []) : [];
  const tooMany = "The text needs more messages than maxParts allows";
  if (file) {
    const notice = { code: "text-as-file", message: `${tooMany}, so its end went as "${file.name}".` };
    return { parts: [...toParts(pieces), { ...builder.blank(), media: [file] }], notice };
  }
  const [last] = splitFlatText(
    flatten(rest, gauge),
    0,
    surrounding(gauge, (some) => [...some, ...cutLine]),
    1,
  );
  const ending = splitText(last && last.load <= 1 ? [...last.blocks, ...cutLine] : cutLine, gauge).pieces;
  const notice = { code: "too-many-parts", message: `${tooMany}, so its end was not sent.` };
  return { parts: toParts([...pieces, ...ending]), notice, isCut: true };
}

/** Markdown that lies past all that can be shown. It stands in the document as one block, and goes into the file as it is. */
export function asOverflow(markdown: string): Block {
  const block = paragraph(markdown);
  OVERFLOWS.add(block);
  return block;
}

function markdownOf(blocks: readonly Block[]): string {
  const at = blocks.findIndex((block) => OVERFLOWS.has(block));
  if (at < 0) return renderMarkdown(blocks);
  const written = trimBlankLines((blocks[at] as Paragraph).children.join(""));
  return [renderMarkdown(blocks.slice(0, at)), written, renderMarkdown(blocks.slice(at + 1))]
    .join("\n\n")
    .trim();
}

/** A gauge that leaves room for what will be put around each piece. */
function surrounding(gauge: Gauge, surround: (blocks: readonly Block[]) => Block[]): Gauge {
  return { ...gauge, measure: (blocks) => ({ ...gauge.measure(surround(blocks)), blocks }) };
}

function withNumber([first, ...rest]: readonly Block[], number: number, count: number): Block[] {
  const label = `(${number}/${count})`;
  if (first?.type === "paragraph") return [paragraph(`${label} `, ...first.children), ...rest];
  return [paragraph(label), ...(first ? [first] : []), ...rest];
}

/** A message less the `(2/3)` at its start. */
export function withoutNumber(blocks: readonly Block[]): readonly Block[] {
  const flat = new FlatText(blocks);
  const number = /^\(\d+\/\d+\)./s.exec(flat.text);
  return number ? flat.slice(number[0].length, flat.text.length) : blocks;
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
