import type { toUnicode } from "../markdown/math/unicode.js";

/** Writes a formula as Unicode. It is absent until a reply has needed it, as the library behind it is large. */
export let setFormula: typeof toUnicode | undefined;

export async function loadFormulas(): Promise<void> {
  setFormula = (await import("../markdown/math/unicode.js")).toUnicode;
}
