import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createMarkdownExit } from "markdown-exit";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The Markdown files at the root and in docs/, by their paths from the root. */
export const PAGES = ["", "docs/", "docs/guides/", "docs/channels/", "docs/reference/"].flatMap((folder) =>
  readdirSync(join(root, folder)).flatMap((file) => (file.endsWith(".md") ? folder + file : [])),
);

const markdown = createMarkdownExit({ html: true });

const tokensOf = (page: string) => markdown.parse(readFileSync(join(root, page), "utf8"));

/** A page's TypeScript blocks. One that opens with a comment such as `// acme.ts` may be imported by that name. */
export function codeIn(page: string) {
  return tokensOf(page)
    .filter(({ type, info }) => type === "fence" && /^(?:ts|typescript)\b/.test(info))
    .map(({ content, map }) => ({
      name: /^\/\/ ([\w.-]+\.ts)\n/.exec(content)?.[1],
      line: map![0] + 2,
      code: content,
    }));
}

/** The targets of a page's links and images. */
export function linksIn(page: string) {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []);
}

/** The anchors that GitHub gives a page's headings. */
export function anchorsIn(page: string) {
  const tokens = tokensOf(page);
  const slugs = tokens
    .filter((_, at) => tokens[at - 1]?.type === "heading_open")
    .map(({ children }) => children!.map(({ content }) => content).join(""))
    .map((text) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}
