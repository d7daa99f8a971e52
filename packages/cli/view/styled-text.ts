import chalk, { type ChalkInstance } from "chalk";
import { type Block, type CodeBlock, type Link, type Styled, TextWriter } from "replywire";
import { harmless } from "../output.js";

/** Text with ranges of style, as the Bot API has it. */
export interface StyledText {
  readonly text: string;
  readonly entities?: readonly Range[];
}

interface Range {
  readonly type: string;
  readonly offset: number;
  readonly length: number;
  readonly url?: string;
}

const STYLES: Record<string, ChalkInstance> = {
  bold: chalk.bold,
  italic: chalk.italic,
  strikethrough: chalk.strikethrough,
  underline: chalk.underline,
  code: chalk.cyan,
  pre: chalk.cyan,
  text_link: chalk.blue.underline,
  url: chalk.blue.underline,
};

const BAR = chalk.dim("▎ ");

/** The text for a terminal. Its only escapes are those of its styles, and each hidden link shows its target. */
export function paint({ text, entities = [] }: StyledText): string {
  const starts = groupBy(entities, ({ offset }) => offset);
  const ends = groupBy(entities, ({ offset, length }) => offset + length);
  const cuts = [...new Set([0, ...starts.keys(), ...ends.keys(), text.length])].sort((a, b) => a - b);
  const open = new Set<Range>();
  let painted = "";
  for (const [index, at] of cuts.entries()) {
    for (const range of starts.get(at) ?? []) {
      open.add(range);
      if (isQuote(range)) painted += BAR;
    }
    for (const range of ends.get(at) ?? []) {
      open.delete(range);
      if (range.url) painted += chalk.dim(harmless(` (${range.url})`));
    }
    const run = harmless(text.slice(at, cuts[index + 1] ?? at));
    const styled = [...open].reduce((inner, { type }) => STYLES[type]?.(inner) ?? inner, run);
    painted += [...open].some(isQuote) ? styled.replaceAll("\n", `\n${BAR}`) : styled;
  }
  return painted;
}

/** A document as styled text, for a channel whose own markup a terminal cannot show. */
export function styledText(blocks: readonly Block[]): StyledText {
  const writer = new RangeWriter();
  return { text: writer.write(blocks), entities: writer.ranges };
}

class RangeWriter extends TextWriter {
  readonly ranges: Range[] = [];

  protected override styled(node: Styled): void {
    const type = { strong: "bold", emphasis: "italic", strike: "strikethrough" }[node.type];
    this.#mark(type, () => super.styled(node));
  }

  protected override code(text: string): void {
    this.#mark("code", () => super.code(text));
  }

  protected override codeBlock(block: CodeBlock): void {
    this.#mark("pre", () => super.codeBlock(block));
  }

  protected override link(link: Link): void {
    this.#mark("url", () => super.link(link));
  }

  #mark(type: string, write: () => void): void {
    const offset = this.output.length;
    write();
    this.ranges.push({ type, offset, length: this.output.length - offset });
  }
}

function isQuote({ type }: Range): boolean {
  return type.endsWith("blockquote");
}

function groupBy(ranges: readonly Range[], placeOf: (range: Range) => number): Map<number, Range[]> {
  const groups = new Map<number, Range[]>();
  for (const range of ranges) groups.set(placeOf(range), [...(groups.get(placeOf(range)) ?? []), range]);
  return groups;
}
