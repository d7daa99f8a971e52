import { type Dialect, parse } from "replywire/markdown";

export type Block = ReturnType<typeof parse>[number];
export type Inline = Extract<Block, { type: "paragraph" }>["children"][number];

const none = (): undefined => undefined;

/** The engine has carried out every directive, so whatever still looks like one is text. */
const dialect: Dialect = {
  tag: none,
  shortcode: none,
  line: none,
  // Loading an image would tell its server who is reading, and whatever the model put in its URL.
  image({ url, alt, reference }) {
    if (reference) reference.pictured = true;
    if (/^https?:\/\//i.test(url)) return [{ type: "link", url, children: [alt.trim() || url] }];
    return [alt || (url.startsWith("data:") ? "image" : url)];
  },
  definition: ({ label, reference }) => !reference?.pictured && (!reference?.linked || /^\d+$/.test(label)),
};

/** Parses the stretches of one message, any of which may use a link or footnote that another defines. */
export function readMarkdown(stretches: readonly string[]): Block[][] {
  const references = {};
  const read = (text: string): Block[] => parse(text.replace(/\r\n?/g, "\n"), dialect, references);
  if (stretches.length > 1) stretches.filter((text) => text.includes("]:")).forEach(read);
  return stretches.map(read);
}
