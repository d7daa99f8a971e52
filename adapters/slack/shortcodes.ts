import type { Emoji } from "./block-kit.js";

const SHORTCODE = /:([a-z\d_+'-]+(?:::skin-tone-[2-6])?):/g;
/** Shortcodes that stand apart, as the middle of `02:15:00`, `std::map::at` or `[[:alpha:]]` does not. */
const SHORTCODES = /(?<![\w:[])((?::[a-z\d_+'-]+:)+)(?![\w:])/;
const NAME = /[a-z]|^(?:[+-]1|100|1234)$/;

/** Prose as text and emoji, in order. Rich text shows `:tada:` as an emoji only if it is an element of its own. */
export function findEmoji(prose: string): (string | Emoji)[] {
  if (!prose.includes(":") || !SHORTCODES.test(prose)) return [prose];
  return prose
    .split(SHORTCODES)
    .flatMap((piece, index) =>
      index % 2 === 0
        ? piece
        : Array.from(piece.matchAll(SHORTCODE), ([written, name]): string | Emoji =>
            NAME.test(name!) ? { type: "emoji", name: name! } : written,
          ),
    );
}
