/** A run of text inside a block. A plain string is unstyled text, in which `\n` is a line break. */
export type Inline = string | Styled | Code | InlineMath | Link;

/** Bold, italic or struck-out text. A style never holds itself. */
export interface Styled {
  readonly type: "strong" | "emphasis" | "strike";
  readonly children: readonly Inline[];
}

/** A code span. */
export interface Code {
  readonly type: "code";
  readonly text: string;
}

/** LaTeX inside a sentence. `text` is as written, delimiters included. */
export interface InlineMath {
  readonly type: "math";
  readonly text: string;
}

/** A link whose `url` starts with `http://`, `https://` or `mailto:`. Any other target arrives as text. */
export interface Link {
  readonly type: "link";
  readonly url: string;
  readonly children: readonly Inline[];
  /** It was written as `<https://…>`, which some platforms take to mean that it gets no preview. */
  readonly bracketed?: true;
}

/** One block of a parsed reply. */
export type Block = Paragraph | Heading | CodeBlock | MathBlock | Quote | List | Table | Rule | Slot;

/** A paragraph. */
export interface Paragraph {
  readonly type: "paragraph";
  readonly children: readonly Inline[];
}

/** A heading of level 1 to 6. */
export interface Heading {
  readonly type: "heading";
  readonly level: number;
  readonly children: readonly Inline[];
}

/** A code block, with no newline at its end. `language` holds only letters, digits and `_+#.-`. */
export interface CodeBlock {
  readonly type: "code-block";
  readonly language: string;
  readonly text: string;
}

/** LaTeX on lines of its own. `text` is as written, delimiters included. */
export interface MathBlock {
  readonly type: "math-block";
  readonly text: string;
}

/** A block quote. */
export interface Quote {
  readonly type: "quote";
  readonly children: readonly Block[];
}

/** A list. Its items are all numbered or all bulleted. */
export interface List {
  readonly type: "list";
  readonly items: readonly ListItem[];
}

/** An item of a list. */
export interface ListItem {
  /** Absent in a bulleted list. */
  readonly number?: number;
  /** Present on a task. */
  readonly checked?: boolean;
  /** The item began in the previous part, which already showed its marker. */
  readonly continued?: boolean;
  readonly children: readonly Block[];
}

/** The cells of one table row. */
export type Row = readonly (readonly Inline[])[];

/** A table. A row may have fewer cells than the header, or more. */
export interface Table {
  readonly type: "table";
  readonly align: readonly ("left" | "center" | "right")[];
  readonly header: Row;
  readonly rows: readonly Row[];
}

/** A horizontal rule. */
export interface Rule {
  readonly type: "rule";
}

/** The place of an embed, or of the attachment with that `source`. Only `verbatim` channels get slots. */
export type Slot =
  | { readonly type: "slot"; readonly embed: Embed }
  | { readonly type: "slot"; readonly source: string };

/** A document that the web shows in a frame. */
export interface Embed {
  readonly kind: "canvas";
  readonly surface: "assistant_message";
  readonly render: "url";
  readonly viewId?: string;
  readonly url: string;
  readonly title?: string;
  readonly preferredHeight: number;
}

/** A paragraph of these runs. */
export function paragraph(...children: Inline[]): Paragraph {
  return { type: "paragraph", children };
}

/** The characters of some runs, without styles or link targets. */
export function textOf(inlines: readonly Inline[]): string {
  let text = "";
  for (const inline of inlines) {
    if (typeof inline === "string") text += inline;
    else text += "children" in inline ? textOf(inline.children) : inline.text;
  }
  return text;
}
