import type { MessageEntity } from "grammy/types";
import { type Block, type Format, type Rendered, renderPlain } from "replywire";
import { keepableCode } from "./characters.js";
import { withoutMentions } from "./defuse.js";
import { EntityWriter } from "./entity-writer.js";
import { type RichBlock, RichWriter } from "./rich-writer.js";

/** One message as the Bot API takes it: text with entities or, with `rich`, blocks and no text. */
export interface TelegramBody {
  readonly text: string;
  readonly entities: MessageEntity[];
  readonly rich?: { blocks: RichBlock[] };
}

export function render(
  blocks: readonly Block[],
  format: Format,
  keepMentions: boolean,
): Rendered<TelegramBody> {
  if (format === "plain") {
    const plain = keepableCode(renderPlain(blocks));
    const text = keepMentions ? plain : withoutMentions(plain);
    return { body: { text, entities: [] }, length: text.length };
  }
  if (format === "rich") {
    const writer = new RichWriter(keepMentions);
    const rich = { blocks: writer.write(blocks) };
    // Telegram refuses a rich message with no text in it, such as a lone rule.
    if (writer.hasText)
      return { body: { text: "", entities: [], rich }, length: writer.length, usage: writer.usage };
  }
  const writer = new EntityWriter(keepMentions);
  const text = writer.write(blocks);
  const { entities, linkBytes } = writer;
  return { body: { text, entities }, length: text.length, usage: { entities: entities.length, linkBytes } };
}
