import { getTdjson } from "prebuilt-tdlib";
import tdl from "tdl";

// Only `execute` is used: it runs Telegram's own parser with no client and no network.
tdl.configure({ tdjson: getTdjson(), verbosityLevel: 0 });

const TYPES: Record<string, string> = {
  bold: "Bold",
  italic: "Italic",
  strikethrough: "Strikethrough",
  code: "Code",
  pre: "Pre",
  text_link: "TextUrl",
  blockquote: "BlockQuote",
};
const STYLE = /Bold|Italic|Strikethrough/;

type Body = { text: string; entities: readonly any[] };

/** What TDLib objects to in a message, or would change in it. Empty if it keeps the message as it is. */
export function objections({ text, entities }: Body): string[] {
  // `parseMarkdown` would also consume literal markers, so they are masked with a letter.
  const masked = text.replace(/[*_~|`[\]]/g, "x");
  const sent = entities.map(({ type, offset, length, url, language }) => ({
    _: "textEntity",
    offset,
    length,
    type: { _: `textEntityType${language ? "PreCode" : TYPES[type]}`, url, language },
  }));
  const kept: any = tdl.execute({
    _: "parseMarkdown",
    text: { _: "formattedText", text: masked, entities: sent },
  } as any);
  if (kept._ === "error") return [kept.message];
  const [before, after] = [ranges(sent), ranges(kept.entities)];
  return [
    ...(kept.text === masked ? [] : ["the text was changed"]),
    ...(before.length === entities.length ? [] : ["touching runs of a style were not merged"]),
    ...before.filter((range) => !after.includes(range)).map((range) => `dropped ${range}`),
    ...after.filter((range) => !before.includes(range)).map((range) => `made ${range}`),
  ];
}

/** What Telegram would turn into a link or a mention by itself. */
export function autoLinked({ text, entities }: Body): string[] {
  const shields = entities.filter(({ type }) => ["code", "pre", "text_link"].includes(type));
  return (tdl.execute({ _: "getTextEntities", text }) as any).entities
    .filter(({ type }: any) => /Url|Mention|Email/.test(type._))
    .filter(
      (found: any) =>
        !shields.some(
          ({ offset, length }) => offset < found.offset + found.length && found.offset < offset + length,
        ),
    )
    .map(({ offset, length }: any) => text.slice(offset, offset + length));
}

/** TDLib cuts styles at every edge, and joins them again when it counts them. */
function ranges(entities: readonly any[]): string[] {
  const merged: { type: string; start: number; end: number }[] = [];
  for (const { type, offset, length } of entities.toSorted((a, b) => a.offset - b.offset)) {
    const touching = STYLE.test(type._) && merged.find((run) => run.type === type._ && run.end === offset);
    if (touching) touching.end += length;
    else merged.push({ type: type._, start: offset, end: offset + length });
  }
  return merged.map(({ type, start, end }) => `${type} ${start}-${end}`);
}
