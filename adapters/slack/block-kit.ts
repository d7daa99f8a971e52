// The part of Block Kit that is sent. It is declared here so that the published types do not need `@slack/types`.

export interface Style {
  readonly bold?: true;
  readonly italic?: true;
  readonly strike?: true;
  readonly code?: true;
}

export type Mention =
  | { readonly type: "user"; readonly user_id: string }
  | { readonly type: "usergroup"; readonly usergroup_id: string }
  | { readonly type: "broadcast"; readonly range: "here" | "channel" | "everyone" }
  | { readonly type: "channel"; readonly channel_id: string };

/** An emoji that the workspace does not have shows as its name between colons. */
export interface Emoji {
  readonly type: "emoji";
  readonly name: string;
}

/** A run of rich text. Slack parses nothing in `text`, and refuses an empty one. */
export type Run =
  | { readonly type: "text"; text: string; readonly style?: Style }
  | { readonly type: "link"; readonly url: string; readonly text: string; readonly style?: Style }
  | Mention
  | Emoji;

export interface Section {
  readonly type: "rich_text_section";
  readonly elements: Run[];
}

export interface Quote {
  readonly type: "rich_text_quote";
  readonly elements: Run[];
}

interface Preformatted {
  readonly type: "rich_text_preformatted";
  readonly elements: Exclude<Run, Mention | Emoji>[];
  readonly language?: string;
  readonly border?: 1;
}

export interface RichList {
  readonly type: "rich_text_list";
  readonly style: "bullet" | "ordered";
  readonly elements: Section[];
  readonly indent?: number;
  /** How many numbers to skip. */
  readonly offset?: number;
  readonly border?: 1;
}

export interface RichText {
  readonly type: "rich_text";
  readonly elements: (Section | Quote | Preformatted | RichList)[];
}

interface PlainText {
  readonly type: "plain_text";
  readonly text: string;
  readonly emoji: false;
}

export type Cell = RichText | { readonly type: "raw_text"; readonly text: string };

export interface TableBlock {
  readonly type: "table";
  readonly rows: Cell[][];
  readonly column_settings: { readonly align: "left" | "center" | "right"; readonly is_wrapped: true }[];
}

interface ButtonElement {
  readonly type: "button";
  readonly action_id: string;
  readonly text: PlainText;
  readonly value?: string;
  readonly url?: string;
}

/** One block of a Slack message. */
export type SlackBlock =
  | RichText
  | TableBlock
  | { readonly type: "header"; readonly text: PlainText }
  | { readonly type: "divider" }
  | { readonly type: "actions"; readonly elements: ButtonElement[] };

export function plainText(text: string): PlainText {
  return { type: "plain_text", text, emoji: false };
}

/** A block of one section. */
export function richText(elements: Run[]): RichText {
  return { type: "rich_text", elements: [{ type: "rich_text_section", elements }] };
}
