import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const path = process.env.REPLYWIRE_CORPUS ?? new URL("../../../shared/corpus/replies.jsonl", import.meta.url);

/**
 * Real model answers from AlpacaEval and Arena-Hard-Auto (both Apache-2.0), one `{ id, text }` a line.
 * They are not part of this repository, and the list is empty where they are absent.
 */
export const corpus: { id: string; text: string }[] = existsSync(path)
  ? readFileSync(path, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
  : [];

/** The examples of the CommonMark specification, each with the HTML that it should give. */
export const commonMark: { id: string; text: string; html: string }[] = createRequire(import.meta.url)(
  "commonmark-spec",
).tests.map(({ number, markdown, html }: any) => ({
  id: `example ${number}`,
  text: markdown.replaceAll("→", "\t"),
  html: html.replaceAll("→", "\t"),
}));
