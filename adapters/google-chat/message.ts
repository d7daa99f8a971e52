import { type Attachment, type Button, type Part, SendError } from "replywire";
import { cardText } from "./render.js";

/** The fields of a message that a send sets and an edit replaces. */
export function contentOf({ body, buttons }: Part, buttonFunction: string): object {
  const button = ({ label, value, url }: Button): object => ({
    text: cardText(label),
    onClick:
      url === undefined
        ? { action: { function: buttonFunction, parameters: [{ key: "value", value }] } }
        : { openLink: { url } },
  });
  return {
    text: body,
    // Left out, the syntax is whichever the Cloud project has chosen.
    markupSyntax: "MARKUP_SYNTAX_MARKDOWN",
    accessoryWidgets: buttons?.map((row) => ({ buttonList: { buttons: row.map(button) } })),
  };
}

/** A message's `cardsV2`, which an edit leaves as they are. */
export function imageCards(images: readonly Attachment[]): object[] | undefined {
  if (images.length === 0) return undefined;
  const widgets = images.map(({ url = "", alt }) => {
    if (/^https:/i.test(url)) return { image: { imageUrl: url, altText: alt && cardText(alt) } };
    throw new SendError("Google Chat shows only images at an https URL.", {
      kind: "unsupported",
      refused: "upload",
    });
  });
  return [{ cardId: "images", card: { sections: [{ widgets }] } }];
}
