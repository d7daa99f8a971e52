import { unescape } from "node:querystring";
import type {
  InlineKeyboardMarkup,
  InputRichMessage,
  LinkPreviewOptions,
  ReplyParameters,
} from "grammy/types";
import type { FakeRequest } from "../fake-platform.js";
import { parseMultipart } from "../multipart.js";
import type { TelegramEntity } from "./formatted-text.js";

/** The parameters that the fake reads, of any method or album item. */
export type Params = {
  readonly chat_id?: string | number;
  readonly message_id?: number;
  readonly message_thread_id?: number;
  readonly message_ids?: number[];
  readonly business_connection_id?: string;
  readonly direct_messages_topic_id?: number;
  readonly draft_id?: number;
  readonly reply_parameters?: ReplyParameters;
  readonly reply_markup?: InlineKeyboardMarkup;
  readonly disable_notification?: boolean;
  readonly link_preview_options?: LinkPreviewOptions;
  readonly parse_mode?: string;
  readonly text?: string;
  readonly entities?: TelegramEntity[];
  readonly caption?: string;
  readonly caption_entities?: TelegramEntity[];
  readonly rich_message?: InputRichMessage;
  readonly question?: string;
  readonly options?: { text: string }[];
  readonly allows_multiple_answers?: boolean;
  readonly is_anonymous?: boolean;
  readonly width?: number;
  readonly height?: number;
  readonly duration?: number;
  readonly callback_query_id?: string;
  readonly reaction?: { emoji?: string }[];
  readonly action?: string;
  readonly [other: string]: unknown;
};

/** A file in a request. */
export interface Upload {
  readonly name: string;
  readonly bytes: Buffer;
}

const JSON_FIELD =
  /entities$|^(?:media|reply_|disable_|supports_|message_thread_id|direct_|duration|width|height)/;

/** A request's parameters, and its files by the `attach://` string that stands for each. */
export function readRequest({ headers, body }: FakeRequest): {
  params: Params;
  uploads: Map<string, Upload>;
} {
  const type = headers["content-type"] ?? "";
  const uploads = new Map<string, Upload>();
  if (!type.startsWith("multipart/")) return { params: JSON.parse(body.toString() || "{}"), uploads };

  const params: Record<string, unknown> = {};
  for (const { name, rawFilename, bytes } of parseMultipart(body, type)) {
    if (rawFilename !== undefined) uploads.set(`attach://${name}`, { name: storedName(rawFilename), bytes });
    else params[name] = JSON_FIELD.test(name) ? JSON.parse(bytes.toString()) : bytes.toString();
  }
  return { params, uploads };
}

/** What is left of a file's name once Telegram has read it from the header and cleaned it. */
function storedName(raw: string): string {
  const name = unescape(/^"([^"]*)/.exec(raw)?.[1] ?? raw.split(";")[0]!);
  const clean = (text: string, max: number): string => {
    const kept = text.replace(/["'`/\\|<>:?*&\p{Cc}]/gu, " ").replace(/[^ -~\p{L}\p{N}]/gu, "");
    return [...kept.replace(/^[. ]+/, "")]
      .slice(0, max)
      .join("")
      .replace(/[. ]+$/, "");
  };
  const [, stem = name, extension = ""] = /^(.*)\.([^.]*)$/s.exec(name) ?? [];
  return [clean(stem, 64), clean(extension, 16)].filter(Boolean).join(".");
}
