import { type Inline, type Styled, textOf } from "../../contract/document.js";
import { isLinkable } from "../dialect.js";
import { closeGaps, GAP, trimEnd } from "../gaps.js";
import { linkTo } from "../links.js";
import type { Env, Token } from "./library.js";

type Piece = Inline | typeof GAP;

/** A style or link that has been opened and not yet closed. */
interface Frame {
  readonly opener: Token;
  readonly outer: Piece[];
  /** How many times the same style was opened again inside this one. */
  repeats: number;
}

const STYLES: Record<string, Styled["type"]> = { strong: "strong", em: "emphasis", s: "strike" };

/** The normalized label by which a link or image named its definition. */
export function labelOf(token: Token): string | undefined {
  return (token.meta as { label?: string } | null)?.label;
}

/** Folds the library's flat tokens into nodes. A style never nests in itself, which bounds the depth. */
export function inlineTree(tokens: readonly Token[], env: Env, before: Inline[] = []): Inline[] {
  const frames: Frame[] = [];
  let pieces: Piece[] = before;

  for (const token of tokens) {
    if (token.nesting === 0) {
      addLeaf(pieces, token, frames);
      continue;
    }
    if (token.tag === "") continue;
    const frame = frames.find(({ opener }) => opener.tag === token.tag);
    if (!frame) {
      frames.push({ opener: token, outer: pieces, repeats: 0 });
      pieces = [];
    } else if ((frame.repeats += token.nesting) < 0) {
      const children = withoutGaps(pieces);
      pieces = frames.pop()!.outer;
      if (token.tag === "a") for (const node of link(frame.opener, children, env)) add(pieces, node);
      else pieces.push(children.length > 0 ? { type: STYLES[token.tag]!, children } : GAP);
    }
  }

  const inlines = withoutGaps(pieces);
  trimEnd(inlines, " \t\n");
  return inlines;
}

function addLeaf(pieces: Piece[], token: Token, frames: readonly Frame[]): void {
  if (token.type === "code_inline") pieces.push({ type: "code", text: token.content });
  else if (token.type !== "nodes") add(pieces, token.content);
  else {
    const nodes = token.meta as readonly Inline[];
    if (nodes.length === 0) pieces.push(GAP);
    const insideLink = frames.some(({ opener }) => opener.tag === "a");
    for (const node of nodes) add(pieces, insideLink && typeof node !== "string" ? unlinked(node) : node);
  }
}

function unlinked(node: Exclude<Inline, string>): Inline {
  return node.type === "link" ? textOf(node.children) : node;
}

function add(pieces: Piece[], node: Inline): void {
  const last = pieces.length - 1;
  if (typeof node === "string" && last >= 0 && typeof pieces[last] === "string") pieces[last] += node;
  else if (node !== "") pieces.push(node);
}

function withoutGaps(pieces: Piece[]): Inline[] {
  return pieces.includes(GAP) ? closeGaps(pieces) : (pieces as Inline[]);
}

function link(opener: Token, children: Inline[], { references, dialect }: Env): readonly Inline[] {
  const label = labelOf(opener);
  const reference = label === undefined ? undefined : references[label]!;
  if (reference && !isLinkable(reference)) return ["[", ...children, "]"];
  if (reference) reference.linked = true;
  // A citation keeps its brackets: "as shown[1]" must not read "as shown1".
  const isCitation = label !== undefined && /^\d+$/.test(label) && textOf(children) === label;
  const nodes = linkTo(opener.attrGet("href")!, isCitation ? [`[${label}]`] : children, dialect.linkTargets);
  const [node] = nodes;
  return opener.markup === "autolink" && typeof node === "object" && node.type === "link"
    ? [{ ...node, bracketed: true }]
    : nodes;
}
