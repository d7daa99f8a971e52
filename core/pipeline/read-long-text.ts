import { setImmediate } from "node:timers";
import { type Block, paragraph } from "../contract/document.js";
import type { References } from "../markdown/dialect.js";
import { type Fragment, tokensOf } from "../markdown/partial/finished.js";
import { slices } from "../markdown/partial/slices.js";
import { joinHalves } from "../plan/nodes.js";
import { asOverflow } from "../plan/overflow.js";
import { Directives, type ReadOptions } from "../protocol/directives.js";
import { type Findings, mergeFindings, NO_FINDINGS } from "../protocol/findings.js";
import { loadFormulas } from "../protocol/formulas.js";
import { awaitsFormulas, bodyOf, readBody } from "../protocol/read-text.js";

/**
 * Reads a long reply a slice at a time, and lets other work run in between. Once `loadOf` says that the blocks so far
 * need more messages than it may have, the rest is kept as Markdown, less its directives, and not as a tree.
 */
export async function readLongText(
  text: string,
  options: ReadOptions,
  loadOf: (blocks: readonly Block[]) => number,
): Promise<{ blocks: Block[]; found: Findings }> {
  const { body, notices } = bodyOf(text, options);
  const dialectFor = (source: string, isGrowing: boolean): Directives =>
    new Directives(source, { ...options, isGrowing });
  const references: References = {};
  const all: Fragment[] = [];
  for (const slice of slices(body, dialectFor)) {
    all.push(slice);
    // A definition may come after its use.
    if (slice.source.includes("]:")) tokensOf(slice.source, dialectFor(slice.source, false), references);
    await new Promise(setImmediate);
  }

  const blocks: Block[] = [];
  const findings: Findings[] = [{ ...NO_FINDINGS, notices }];
  let overflow: string | undefined;
  let askAfter = 1;
  for (const [index, { source, reopened, continues }] of all.entries()) {
    const verbatim = options.verbatim || overflow !== undefined;
    const sliceOptions = verbatim ? { ...options, verbatim, setsFormulas: false } : options;
    if (awaitsFormulas(source, sliceOptions)) await loadFormulas();
    const { blocks: read, found } = readBody(source, sliceOptions, references);
    findings.push(mergeFindings([found]));
    if (overflow !== undefined)
      overflow += read
        .map(writtenOf)
        .join("")
        .slice(overflow ? reopened : 0);
    else if (verbatim)
      append(blocks, reopened ? read.with(0, paragraph(writtenOf(read[0]!).slice(reopened))) : read, false);
    else append(blocks, continues ? withGap(read, source) : read, continues);
    await new Promise(setImmediate);
    // Asking renders all the blocks. So it waits until they may well be too many, and is not worth it past halfway.
    const count = index + 1;
    if (verbatim || count < askAfter || count > all.length / 2) continue;
    const load = loadOf(blocks);
    if (load > 1) overflow = "";
    askAfter = count * Math.min(Math.max(2, 1 / load), 8);
    await new Promise(setImmediate);
  }
  return { blocks: overflow ? [...blocks, asOverflow(overflow)] : blocks, found: mergeFindings(findings) };
}

function append(blocks: Block[], [first, ...rest]: readonly Block[], continues: boolean): void {
  const joined = continues && joinHalves(blocks.at(-1), first);
  if (joined) blocks[blocks.length - 1] = joined;
  else if (first) blocks.push(first);
  for (const block of rest) blocks.push(block);
}

/** The parser trims the space or line break at which a paragraph was cut. */
function withGap(blocks: readonly Block[], source: string): readonly Block[] {
  const [first] = blocks;
  const gap = /^[ \n]/.exec(source)?.[0];
  return gap && first?.type === "paragraph"
    ? blocks.with(0, { ...first, children: [gap, ...first.children] })
    : blocks;
}

function writtenOf(block: Block): string {
  return block.type === "paragraph" ? block.children.join("") : "";
}
