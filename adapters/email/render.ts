import { type Block, type Format, HtmlWriter, type Rendered, renderPlain } from "replywire";

/** A mail's text in both forms. `html` is not yet a page, and the plain format has none. */
export interface EmailBody {
  readonly text: string;
  readonly html?: string;
}

/** An image that travels in the mail. */
interface InlineImage {
  readonly cid: string;
  readonly alt: string;
}

const LINE = "1px solid #c8ccd0";
const CELL = `border:${LINE};padding:6px 10px`;
/** Many mail programs drop a style sheet. No text has a colour, so that a dark theme can choose its own. */
const STYLES: Readonly<Record<string, string>> = {
  div: "font-family:system-ui,sans-serif;line-height:1.5",
  pre: `border:${LINE};padding:10px;white-space:pre-wrap;overflow-wrap:anywhere`,
  code: "font-family:ui-monospace,Consolas,monospace",
  blockquote: "margin:1em 0;padding:0 12px;border-left:3px solid #c8ccd0",
  table: "border-collapse:collapse;margin:1em 0",
  th: CELL,
  td: CELL,
  img: "max-width:100%;height:auto",
};
/** Each of these takes its direction from its own text, so that Arabic and Hebrew start at the right. */
const DIRECTED = /^(?:p|h\d|ul|ol|table)$/;

class EmailWriter extends HtmlWriter {
  page(html: string, images: readonly InlineImage[]): string {
    const shown = images.map(({ cid, alt }) =>
      this.element("p", this.element("img", undefined, { src: `cid:${cid}`, alt })),
    );
    const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    return `<!doctype html><html><head>${head}</head><body>${this.element("div", html + shown.join(""))}</body></html>`;
  }

  protected override element(
    name: string,
    html: string | undefined,
    attributes: Readonly<Record<string, string | undefined>> = {},
  ): string {
    return super.element(name, html, {
      ...attributes,
      dir: DIRECTED.test(name) ? "auto" : undefined,
      style: STYLES[name],
    });
  }
}

const writer = new EmailWriter();

export function render(blocks: readonly Block[], format: Format): Rendered<EmailBody> {
  const text = renderPlain(blocks);
  return { body: { text, html: format === "plain" ? undefined : writer.write(blocks) }, length: text.length };
}

/** The whole HTML of a mail, with its images under its text. It loads nothing from outside the mail. */
export function pageOf(html: string, images: readonly InlineImage[]): string {
  return writer.page(html, images);
}
