import type { Button, Poll } from "replywire";
import { cleaned, formattedText, isBlank, type TelegramEntity } from "./formatted-text.js";
import { entitiesAsHtml } from "./html.js";
import { badRequest } from "./refuse.js";
import type { Params } from "./request.js";
import { richMessage, type TelegramRichBlock } from "./rich-message.js";
import { checkUrl } from "./urls.js";

/** What a message says. */
export interface Content {
  readonly text: string;
  readonly html?: string;
  /** As Telegram keeps them, after its repair. Those that it detects by itself are not among them. */
  readonly entities: readonly TelegramEntity[];
  /** The blocks of a rich message. */
  readonly blocks?: readonly TelegramRichBlock[];
}

const REACTIONS = new Set(
  (
    "👍 👎 ❤ 🔥 🥰 👏 😁 🤔 🤯 😱 🤬 😢 🎉 🤩 🤮 💩 🙏 👌 🕊 🤡 🥱 🥴 😍 🐳 ❤‍🔥 🌚 🌭 💯 🤣 ⚡ 🍌 🏆 💔 🤨 😐 🍓 🍾 " +
    "💋 🖕 😈 😴 😭 🤓 👻 👨‍💻 👀 🎃 🙈 😇 😨 🤝 ✍ 🤗 🫡 🎅 🎄 ☃ 💅 🤪 🗿 🆒 💘 🙉 🦄 😘 💊 🙊 😎 👾 🤷‍♂ 🤷 🤷‍♀ 😡"
  ).split(" "),
);

/** A message's text or rich blocks. Only a draft may be empty. */
export function textIn(params: Params, { mayBeEmpty = false } = {}): Content {
  if (params.rich_message) return { ...richMessage(params.rich_message), entities: [] };
  const content = formatted(params, params.text, params.entities);
  if (isBlank(content.text) && !mayBeEmpty)
    badRequest(params.text ? "text must be non-empty" : "message text is empty");
  if ([...content.text].length > 4096) badRequest("message is too long");
  return content;
}

export function captionIn(params: Params): Content {
  const content = formatted(params, params.caption, params.caption_entities);
  if ([...content.text].length > 1024) badRequest("message caption is too long");
  return content;
}

export function buttonsIn({ reply_markup }: Params): Button[][] | undefined {
  const rows = reply_markup?.inline_keyboard;
  if (!rows?.length) return undefined;
  if (rows.flat().length > 100 || rows.some((row) => row.length > 8)) badRequest("reply markup is too long");
  return rows.map((row) =>
    row.map((button): Button => {
      const label = cleaned(button.text);
      if (isBlank(label)) badRequest("inline keyboard button text must be non-empty");
      if ("url" in button) return { label, url: checkUrl(button.url, "inline keyboard button") };
      const value = "callback_data" in button ? button.callback_data : "";
      if (value === "" || Buffer.byteLength(value) > 64) badRequest("BUTTON_DATA_INVALID");
      return { label, value };
    }),
  );
}

export function pollIn({ question = "", options = [], allows_multiple_answers }: Params): Poll {
  const fitting = (text: string, max: number, what: string): string => {
    if (isBlank(text) || [...text].length > max) badRequest(`poll ${what} length must be from 1 to ${max}`);
    return cleaned(text);
  };
  if (options.length < 1 || options.length > 12) badRequest("poll must have from 1 to 12 options");
  return {
    question: fitting(question, 300, "question"),
    options: options.map(({ text }) => fitting(text, 100, "option")),
    multiple: allows_multiple_answers,
  };
}

export function reactionsIn({ reaction = [] }: Params): string[] {
  if (reaction.length > 1) badRequest("REACTIONS_TOO_MANY");
  return reaction.map(({ emoji = "" }) => (REACTIONS.has(emoji) ? emoji : badRequest("REACTION_INVALID")));
}

function formatted({ parse_mode }: Params, text = "", entities: readonly TelegramEntity[] = []): Content {
  if (parse_mode) badRequest("can't parse entities: this fake takes entities, and no parse_mode");
  const kept = formattedText(text, entities);
  return { ...kept, html: kept.entities.length > 0 ? entitiesAsHtml(kept) : undefined, blocks: undefined };
}
