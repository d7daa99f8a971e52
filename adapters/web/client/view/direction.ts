const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const WORD = /\p{L}[\p{L}\p{M}]*/gu;
const URLS = /https?:\/\/\S+/g;

/**
 * The direction of a text, if it has words. `dir="auto"` goes by the first letter alone, and text in Arabic or
 * Hebrew often starts with a Latin name. Such text holds many Latin words, so a small share decides.
 */
export function directionOf(text: string): "ltr" | "rtl" | undefined {
  if (!RIGHT_TO_LEFT.test(text)) return /\p{L}/u.test(text) ? "ltr" : undefined;
  const words = (text.replace(URLS, "").match(WORD) ?? []).map((word) => RIGHT_TO_LEFT.test(word));
  return words.filter(Boolean).length > words.length * (words[0] ? 0.2 : 0.4) ? "rtl" : "ltr";
}
