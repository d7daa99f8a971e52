import type { Embed, Inline } from "../contract/document.js";
import { linkTo } from "../markdown/links.js";
import { isPublicLink, withoutCredentials } from "./url-rules.js";

/** Where embedded documents live. */
export interface EmbedOptions {
  /** The path under which a `ref` is served. Default `/__openclaw__/canvas/documents`. */
  readonly basePath?: string;
  /** The public origin of the web channel. With it, other channels link to root-relative embeds. */
  readonly publicUrl?: string;
}

const DEFAULT_BASE_PATH = "/__openclaw__/canvas/documents";
const HEIGHT = { min: 160, usual: 320, max: 1200 };

const ATTRIBUTE = String.raw`([\w-]+)\s*=\s*(?:"([^"]{0,4000})"|'([^']{0,4000})'|“([^”]{0,4000})”|([^\s"'“[\]]{1,4000}?)(?=\s|\/\]))`;
const SHORTCODE = new RegExp(
  String.raw`\[embed((?:\s+(?:${ATTRIBUTE}|[\w-]{1,40}(?![\w-]|\s*=))){1,12}\s*\/ ?\])`,
  "iy",
);
const ATTRIBUTES = new RegExp(ATTRIBUTE, "g");
// A second slash or a backslash would make a browser read what follows as a host.
const FRAMEABLE = /^(?:https?:\/\/[^\s/\\]|\/(?![/\\]))[^\s\p{Cc}]*$/iu;

/** The path under which each `ref` is a folder, with no slash at its end. */
export function embedBasePath(options: EmbedOptions | undefined): string {
  return options?.basePath?.replace(/\/$/, "") ?? DEFAULT_BASE_PATH;
}

/** The `[embed … /]` at `at`, if it names something that may be framed. */
export function embedAt(
  text: string,
  at: number,
  options?: EmbedOptions,
): { embed: Embed; end: number } | undefined {
  SHORTCODE.lastIndex = at;
  const written = SHORTCODE.exec(text)?.[1];
  if (!written) return undefined;
  const attributes = new Map<string, string>();
  for (const [, name, ...values] of written.matchAll(ATTRIBUTES)) {
    attributes.set(name!.toLowerCase(), values.join("").trim());
  }

  const ref = attributes.get("ref");
  const given = attributes.get("url");
  const title = attributes.get("title");
  // "." and ".." survive URL-encoding, and would climb out of the base path.
  const viewId = ref && ref !== "." && ref !== ".." ? ref : undefined;
  const url =
    given && FRAMEABLE.test(given)
      ? withoutCredentials(given)
      : viewId && `${embedBasePath(options)}/${encodeURIComponent(viewId)}/index.html`;
  if (!url) return undefined;

  const height = Number.parseFloat(attributes.get("height") ?? "");
  const embed: Embed = {
    kind: "canvas",
    surface: "assistant_message",
    render: "url",
    ...(viewId && { viewId }),
    url,
    ...(title && { title }),
    preferredHeight: Number.isNaN(height)
      ? HEIGHT.usual
      : Math.round(Math.min(HEIGHT.max, Math.max(HEIGHT.min, height))),
  };
  return { embed, end: SHORTCODE.lastIndex };
}

/** An embed for a channel that has no frames: its title, linked if anyone could follow the link. */
export function embedAsText({ url, title, viewId }: Embed, options?: EmbedOptions): readonly Inline[] {
  const link = URL.parse(url, options?.publicUrl)?.href;
  if (link && isPublicLink(link)) return linkTo(link, [title ?? link]);
  return [title ?? viewId ?? "Embedded view"];
}
