import type { Notice } from "./notice.js";

/** An attachment that will not arrive. */
export interface LostMedia extends Notice {
  /** The file's name, never its path. */
  readonly name: string;
  /** Its link, if anyone could follow it. */
  readonly url?: string;
}

/**
 * What the recipient reads in place of an attachment: a text in which `{name}` and `{url}` are filled in, a
 * function that gives a text, or `false` for nothing.
 */
export type LostLine = string | false | ((lost: LostMedia) => string | undefined);
