import type { Adapter, Format, Part } from "../contract/adapter.js";
import type { Capabilities, TextLimits } from "../contract/capabilities.js";
import { type Block, paragraph } from "../contract/document.js";
import type { Notice } from "../contract/notice.js";
import { renderMarkdown } from "../render/markdown-writer.js";
import { renderPlain } from "../render/text-writer.js";
import { sizeOf } from "./nodes.js";
import { flatten, type Gauge, type Measured, splitFlatText, splitText } from "./split-text.js";
import { BLANK_LINE, joinWritten } from "./verbatim.js";

/** A part of any adapter. */
export type AnyPart = Part<unknown>;

/** What a channel cannot take in its own form: the text that is added in its place, and the notices that say so. */
export interface Leftovers {
  readonly added: Block[];
  readonly notices: Notice[];
}

const NO_MEDIA: AnyPart["media"] = Object.freeze([]);

/** Turns blocks into parts through one adapter's renderer, within that adapter's limits. */
export class PartBuilder {
  readonly capabilities: Capabilities;
  /** The formats to try, from the richest. */
  readonly formats: readonly [Format, ...Format[]];
  readonly #adapter: Adapter<unknown>;

  constructor(adapter: Adapter<unknown>) {
    this.#adapter = adapter;
    this.capabilities = adapter.capabilities;
    const { rich, verbatim } = adapter.capabilities;
    if (verbatim) this.formats = ["formatted"];
    else if (!adapter.render) this.formats = ["plain"];
    else this.formats = rich ? ["rich", "formatted", "plain"] : ["formatted", "plain"];
  }

  /** As many text parts as the blocks need. With `share`, each uses only that much of every limit. */
  text(blocks: readonly Block[], format: Format = this.formats[0], share = 1): AnyPart[] {
    return splitText(blocks, this.gauge(format, share)).pieces.map((piece) => this.part(piece, format));
  }

  /** A part to which attachments or a poll can be added, if the blocks fit in a caption. */
  caption(blocks: readonly Block[], format: Format = this.formats[0]): AnyPart | undefined {
    const maxLength = this.capabilities.media?.maxCaptionLength ?? 0;
    if (sizeOf(blocks) > maxLength) return undefined;
    const captionFormat = format === "rich" ? "formatted" : format;
    const measured = this.#measure(blocks, captionFormat, { maxLength, budgets: this.capabilities.budgets });
    return blocks.length === 0 || measured.load <= 1 ? this.part(measured, captionFormat) : undefined;
  }

  /** A part as it is if its text is within a lower limit, and otherwise as parts of which the last one is. */
  withShortEnd(part: AnyPart, maxLength: number): AnyPart[] {
    const { blocks, format } = part;
    const gauge: Gauge = {
      maxLength,
      measure: (some) => this.#measure(some, format, { ...this.capabilities, maxLength }),
    };
    const flat = flatten(blocks, gauge);
    const pieces = splitFlatText(flat, 0, gauge);
    if (pieces.length < 2) return [part];
    const start = this.text(flat.slice(0, pieces.at(-2)!.next), format);
    return [...start, { ...this.part(pieces.at(-1)!, format), media: part.media }];
  }

  /** A part that was kept without its body, rendered again. */
  restore(part: AnyPart): AnyPart {
    return { ...part, body: this.gauge(part.format).measure(part.blocks).body };
  }

  /** A part with no text. */
  blank(): AnyPart {
    return this.caption([])!;
  }

  part({ blocks, body }: Measured, format: Format): AnyPart {
    return { body, blocks, format, media: NO_MEDIA };
  }

  gauge(format: Format = this.formats[0], share = 1): Gauge {
    const limits = (format === "rich" && this.capabilities.rich) || this.capabilities;
    return {
      maxLength: Math.max(1, Math.floor(limits.maxLength * share)),
      measure: (blocks) => this.#measure(blocks, format, limits, share),
    };
  }

  /** Blocks that the core wrote, in the form in which this channel takes a reply's own. */
  own(blocks: readonly Block[]): readonly Block[] {
    return this.capabilities.verbatim && blocks.length > 0
      ? [BLANK_LINE, paragraph(renderMarkdown(blocks))]
      : blocks;
  }

  #measure(given: readonly Block[], format: Format, { maxLength, budgets }: TextLimits, share = 1): Measured {
    const blocks = this.capabilities.verbatim ? joinWritten(given) : given;
    const rendered = this.#render(blocks, format);
    if (typeof rendered === "string")
      return { blocks, body: rendered, load: rendered.length / maxLength / share };
    let load = rendered.length / maxLength;
    for (const name in budgets) {
      const spent = rendered.usage?.[name] ?? 0;
      // One of anything, such as a message's one table, cannot be made smaller by splitting.
      if (spent > 1) load = Math.max(load, spent / budgets[name]!);
    }
    return { blocks, body: rendered.body, load: load / share };
  }

  #render(blocks: readonly Block[], format: Format): ReturnType<NonNullable<Adapter<unknown>["render"]>> {
    if (!this.#adapter.render) return renderPlain(blocks);
    // Flattened here, so that a renderer that ignores `format` still has a plain form.
    return this.#adapter.render(
      format === "plain" && blocks.length > 0 ? [paragraph(renderPlain(blocks))] : blocks,
      format,
    );
  }
}
