/** A reply or voice tag, and where it ends. */
export type Tag = { readonly end: number } & (
  | { readonly kind: "voice" | "current" }
  | { readonly kind: "reply"; readonly id: string }
);

const BODY = String.raw`\[\[[ \t]*(?:(audio_as_voice)|reply_to_current|reply_to[ \t]*:[ \t]*([^\s[\]]{1,200}))[ \t]*\]`;
const TAG = new RegExp(String.raw`${BODY}\]`, "iy");
const SHORT_TAG = new RegExp(String.raw`${BODY}(?!\])`, "iy");

/** The tag at `at`. */
export function tagAt(text: string, at: number): Tag | undefined {
  if (text[at + 1] !== "[") return undefined;
  TAG.lastIndex = at;
  const match = TAG.exec(text);
  if (!match) return undefined;
  const [, voice, id] = match;
  return id
    ? { kind: "reply", id, end: TAG.lastIndex }
    : { kind: voice ? "voice" : "current", end: TAG.lastIndex };
}

/** Where a tag at `at` that lacks its last bracket ends, or -1. */
export function endOfShortTag(text: string, at: number): number {
  SHORT_TAG.lastIndex = at;
  return SHORT_TAG.test(text) ? SHORT_TAG.lastIndex : -1;
}

/** The first position at or after `at` that is past any tags and the `spaces` around them. */
export function skipTags(text: string, at: number, spaces: string): number {
  for (let next = at; ;) {
    while (next < text.length && spaces.includes(text.charAt(next))) next++;
    const tag = text[next] === "[" && tagAt(text, next);
    if (!tag) return next;
    next = tag.end;
  }
}
