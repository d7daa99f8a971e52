const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }));

/** What a reader sees of some HTML: no tags, and each entity as its character. */
export function textOfHtml(html: string): string {
  return html
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|(\w+));/gi, (entity, code?: string, name = "") =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES.get(name) ?? entity),
    );
}
