import type { RootContent } from "hast";
import { common, createLowlight } from "lowlight";

const lowlight = createLowlight(common);

/** Code as a tree of classed spans, or nothing for a language that is not known. */
export function highlight(language: string, code: string): RootContent[] | undefined {
  return lowlight.registered(language) ? lowlight.highlight(language, code).children : undefined;
}
