import type { Block } from "../contract/document.js";
import type { Dialect, References } from "./dialect.js";
import { BlockTree } from "./grammar/block-tree.js";
import { blockTokens } from "./grammar/blocks.js";
import { markdown } from "./grammar/library.js";

/** Parses Markdown whose lines end in `\n`. Its definitions are added to `references`. */
export function parse(source: string, dialect: Dialect, references?: References): Block[] {
  const hasReferences = references !== undefined || source.includes("]:");
  const env = { dialect, references: references ?? {}, hasReferences, sourceMap: undefined, lastLabelEnd: 0 };
  return new BlockTree(source, blockTokens(source, env), env).build();
}

/** A reference's label as {@link References} files it. */
export function normalizeLabel(label: string): string {
  return markdown.utils.normalizeReference(label);
}
