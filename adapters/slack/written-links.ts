import type { Inline } from "replywire";

/** The start of a `<url|label>`, or what ends one. */
const EDGE = /(<(?:https?:\/\/|mailto:)[^\s<>|]+\||[<>\n])/i;

/** Makes a link of each `<url|label>`, which is how a model that knows Slack writes one. */
export function withWrittenLinks(inlines: readonly Inline[]): readonly Inline[] {
  if (!inlines.some(mayHoldOne)) return inlines;
  const result: Inline[] = [];
  let open: { readonly url: string; readonly at: number } | undefined;
  for (const inline of asWritten(inlines)) {
    const pieces = typeof inline === "string" ? inline.split(EDGE) : [inline];
    for (const [index, piece] of pieces.entries()) {
      const edge = index % 2 === 1 ? (piece as string) : undefined;
      if (open && edge === ">") {
        const label = result.splice(open.at).slice(1);
        result.push({ type: "link", url: open.url, children: label.length > 0 ? label : [open.url] });
      } else if (piece !== "") result.push(piece);
      if (edge) open = edge.length > 1 ? { url: edge.slice(1, -1), at: result.length - 1 } : undefined;
    }
  }
  // A mention is looked for within one string.
  return joined(result);
}

function mayHoldOne(inline: Inline): boolean {
  return typeof inline === "string"
    ? inline.includes("|")
    : inline.type === "link" && inline.url.includes("|");
}

/** Markdown takes the bar and the label's first word for a part of the URL. This undoes that. */
function asWritten(inlines: readonly Inline[]): Inline[] {
  return joined(
    inlines.map((inline, index) => {
      if (typeof inline === "string" || inline.type !== "link") return inline;
      if (!inline.url.includes("|") || inline.children[0] !== inline.url) return inline;
      if (inline.bracketed) return `<${inline.url}>`;
      const before = inlines[index - 1];
      return typeof before === "string" && before.endsWith("<") ? inline.url : inline;
    }),
  );
}

function joined(inlines: readonly Inline[]): Inline[] {
  const result: Inline[] = [];
  for (const inline of inlines) {
    if (typeof inline === "string" && typeof result.at(-1) === "string") result[result.length - 1] += inline;
    else result.push(inline);
  }
  return result;
}
