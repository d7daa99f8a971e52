import type { KnownBlock } from "@slack/types";
import { type Button, type Part, type Refused, renderPlain, SendError } from "replywire";
import { plainText, richText, type SlackBlock } from "./block-kit.js";
import type { SlackBody } from "./render.js";

/** A part's `blocks` parameter: its text's and then its buttons'. */
export function blocksOf({ body, blocks, buttons = [] }: Part<SlackBody>): string {
  // Slack hides `text` once there is any block, so plain text needs one too.
  const text =
    body.blocks.length > 0 ? body.blocks : [richText([{ type: "text", text: renderPlain(blocks) }])];
  return JSON.stringify([...text, ...actions(buttons)] satisfies KnownBlock[]);
}

/** Slack refuses a message's blocks as a whole. Where some are buttons, the text may not be at fault. */
export function blameButtons(error: SendError, { body, buttons }: Part<SlackBody>): SendError {
  if (!buttons) return error;
  const instead = (refused?: Refused): SendError => new SendError(error.message, { ...error, refused });
  if (error.refused === "markup") return instead(undefined);
  const areLarger = JSON.stringify(actions(buttons)).length > JSON.stringify(body.blocks).length;
  return error.refused === "length" && areLarger ? instead("buttons") : error;
}

function actions(rows: readonly (readonly Button[])[]): SlackBlock[] {
  return rows.map((buttons, row) => ({
    type: "actions",
    elements: buttons.map(({ label, value, url }, column) => ({
      type: "button",
      action_id: `replywire:${row}:${column}`,
      text: plainText(label),
      value,
      url,
    })),
  }));
}
