import type { Dialect, References } from "./dialect.js";
import type { Block } from "../contract/document.js";
import { BlockTree } from "./grammar/block-tree.js";
import { blockTokens } from "./grammar/blocks.js";

/** Parses Markdown whose lines end in `\n`. Its definitions are added to `references`. */
export function parse(source: string, dialect: Dialect, references: References = {}): Block[] {
  const env = { dialect, references, sourceMap: undefined };
  return new BlockTree(source, blockTokens(source, env), env).build();
}
