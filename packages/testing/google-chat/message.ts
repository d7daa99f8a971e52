import type { Button } from "replywire";
import { linkedFile, type ReceivedFile, type ReceivedMessage } from "../chat-log.js";
import { Refusal } from "../fake-platform.js";
import { markdownView } from "../markdown-view.js";

/** A message of the fake Google Chat. Its `id` is its name. */
export interface GoogleChatMessage extends ReceivedMessage {
  /** The mentions in it that notify someone, as written. */
  readonly pings: readonly string[];
  /** When it last changed. */
  readonly time: string;
}

interface CardButton {
  readonly text: string;
  readonly onClick: {
    readonly openLink?: { readonly url: string };
    readonly action?: { readonly parameters: readonly { readonly value: string }[] };
  };
}

interface Section {
  readonly widgets: readonly { readonly image: { readonly imageUrl: string; readonly altText?: string } }[];
}

export interface MessageBody {
  readonly text?: string;
  readonly markupSyntax?: string;
  readonly thread?: { readonly name?: string; readonly threadKey?: string };
  readonly quotedMessageMetadata?: { readonly name: string; readonly lastUpdateTime: string };
  readonly accessoryWidgets?: readonly { readonly buttonList: { readonly buttons: readonly CardButton[] } }[];
  readonly cardsV2?: readonly { readonly card: { readonly sections: readonly Section[] } }[];
}

let view: ReturnType<typeof markdownView> | undefined;

export function refusal(code: number, status: string, message: string): Refusal {
  return new Refusal(message, { status: code, body: { error: { code, message, status } } });
}

export function invalid(message: string): Refusal {
  return refusal(400, "INVALID_ARGUMENT", message);
}

/** A mention counts wherever it stands, since nothing says that code or a backslash stops one. */
export function textOf({
  text = "",
  markupSyntax,
}: MessageBody): Pick<GoogleChatMessage, "text" | "html" | "pings"> {
  if (markupSyntax !== "MARKUP_SYNTAX_MARKDOWN") throw invalid("The fake reads only MARKUP_SYNTAX_MARKDOWN.");
  view ??= markdownView(["heading", "lheading", "hr"]);
  return { ...view(text), pings: text.match(/<(?:users\/|chat-user\b)[^<>]*>/gi) ?? [] };
}

export function buttonsOf({ accessoryWidgets = [] }: MessageBody): Button[][] | undefined {
  const rows = accessoryWidgets.map(({ buttonList }) =>
    buttonList.buttons.map(({ text, onClick: { openLink, action } }): Button => {
      const label = cardText(text);
      return openLink ? { label, url: openLink.url } : { label, value: action!.parameters[0]!.value };
    }),
  );
  return rows.length > 0 ? rows : undefined;
}

export function imagesOf({ cardsV2 = [] }: MessageBody): ReceivedFile[] {
  const widgets = cardsV2.flatMap(({ card }) => card.sections).flatMap((section) => section.widgets);
  return widgets.map(({ image: { imageUrl, altText } }) => {
    if (!imageUrl.startsWith("https://")) throw invalid("An image's URL must be https.");
    return linkedFile("image", imageUrl, altText && cardText(altText));
  });
}

/** As a field of a card that reads HTML shows it. */
function cardText(text: string): string {
  return text.replace(/<\/?[a-z][^<>]*>|\u2060/gi, "");
}
