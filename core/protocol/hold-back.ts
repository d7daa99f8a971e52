import type { Source } from "../contract/source.js";
import type { HoldBack } from "../markdown/partial/unfinished.js";
import { KEYWORD } from "./media-line.js";
import { BLANKS } from "./opening.js";
import { PERMISSIONS } from "./permissions.js";
import { OPEN_CITATION } from "./model-markup.js";
import { mayAskForSilence } from "./silence.js";
import { skipTags } from "./tags.js";

const OPEN_TAG = /^\[(?:\[[ \t]*(?:[ra][\w \t]*(?::[ \t]*[^\s[\]]*[ \t]*)?\]?)?)?$/i;
const OPEN_EMBED = /^\[e(?:m(?:b(?:e(?:d(?:\s(?![^]*\/\])[^]*)?)?)?)?)?$/i;
const OPEN_MARKUP = /^(?:<[^\s>]{0,40}|\[\/?[A-Z_]{0,10}|◁[a-z]{0,5})$/;

/** What the end of a growing text may be the start of, and so must not be shown yet. */
export function holdBackFor(source: Source, isOver: boolean): HoldBack {
  const may = PERMISSIONS[source];
  return {
    line(line) {
      const rest = line.slice(skipTags(line, 0, " \t"));
      if (rest === "") return false;
      if (may.assistant && mayAskForSilence(rest) && (!isOver || rest.includes("O_"))) return true;
      const start = rest.slice(0, KEYWORD.length);
      if (!may.mediaLines || !KEYWORD.startsWith(start.toUpperCase())) return false;
      // When no more is coming, "Me" and "Media: radio" are words and are kept.
      return !isOver || (start.length > 2 && KEYWORD.startsWith(start)) || /[\\/]/.test(rest);
    },
    rest: (rest) =>
      (may.voice && OPEN_TAG.test(rest)) ||
      (may.assistant && (OPEN_EMBED.test(rest) || OPEN_CITATION.test(rest) || /^<[|｜][^\s>]*$/.test(rest))),
  };
}

/** Whether a reply, less its finished opening, may still turn out to open with markup or a broken tag. */
export function mayStillOpen(reply: string): boolean {
  const rest = reply.slice(skipTags(reply, 0, BLANKS));
  return rest === "" || OPEN_MARKUP.test(rest) || OPEN_TAG.test(rest);
}
