import { Api, InputFile } from "grammy";
import { afterAll, beforeEach, expect, test } from "vitest";
import { samples } from "../samples.js";
import { fakeTelegram } from "./fake-telegram.js";

const fake = await fakeTelegram();
const raw: any = new Api(fake.token, { apiRoot: fake.url }).raw;
const call = (method: string, params: object) => raw[method]({ chat_id: 42, ...params });
const entity = (type: string, offset: number, length: number, url?: string) => ({
  type,
  offset,
  length,
  url,
});
const linkTo = (url: string) => ({ text: "a", entities: [entity("text_link", 0, 1, url)] });
const paragraph = { type: "paragraph", text: "a" };
const item = (type: string) => ({ type, media: new InputFile(samples.png(), "a.png") });

beforeEach(() => fake.reset());
afterAll(() => fake.close());

test.each<[string, string, object]>([
  ["message is too long", "sendMessage", { text: "a".repeat(4097) }],
  ["text must be non-empty", "sendMessage", { text: " \u200b\u2800" }],
  ["encoded in UTF-8", "sendMessage", { text: "\ud83d" }],
  ["ends after the end", "sendMessage", { text: "a", entities: [entity("bold", 0, 2)] }],
  ["middle of a UTF-16 symbol", "sendMessage", { text: "😀", entities: [entity("bold", 0, 1)] }],
  ["URL host is empty", "sendMessage", linkTo("/docs/a")],
  ["Wrong HTTP URL", "sendMessage", linkTo("http://localhost:3000")],
  ["Wrong port number", "sendMessage", linkTo("javascript:alert(1)")],
  ["Unsupported URL protocol", "sendMessage", linkTo("file:///a")],
  ["ENTITIES_TOO_LONG", "sendMessage", linkTo(`https://example.org/${"a".repeat(9500)}`)],
  ["thread not found", "sendMessage", { text: "a", message_thread_id: 1 }],
  [
    "BUTTON_DATA_INVALID",
    "sendMessage",
    { text: "a", reply_markup: { inline_keyboard: [[{ text: "a", callback_data: "é".repeat(33) }]] } },
  ],
  ["caption is too long", "sendPhoto", { photo: new InputFile(samples.png()), caption: "a".repeat(1025) }],
  ["PHOTO_INVALID_DIMENSIONS", "sendPhoto", { photo: new InputFile(samples.png(10, 400)) }],
  ["unsupported extension", "sendPhoto", { photo: new InputFile(samples.png(), "a.php") }],
  ["wrong file identifier", "sendPhoto", { photo: "unknown" }],
  ["can't be mixed", "sendMediaGroup", { media: [item("photo"), item("document")] }],
  ["BLOCKS_TOO_MANY", "sendRichMessage", { rich_message: { blocks: Array(501).fill(paragraph) } }],
  ["TEXTDRAFT_PEER_INVALID", "sendMessageDraft", { chat_id: -5, draft_id: 1, text: "a" }],
  ["message to edit not found", "editMessageText", { message_id: 5, text: "a" }],
  ["message to edit not found", "editMessageReplyMarkup", { message_id: 5 }],
  ["query ID is invalid", "answerCallbackQuery", {}],
  ["method not found", "sendPigeon", {}],
])("it answers %s", async (reason, method, params) => {
  await expect(call(method, params)).rejects.toThrow(reason);
  expect([fake.refused.length, fake.messages()]).toEqual([1, []]);
});

test.each([
  ["abc", [entity("bold", 0, 3), entity("code", 1, 1)], "<strong>a</strong><code>b</code><strong>c</strong>"],
  ["abc", [entity("text_link", 0, 3, "https://example.org"), entity("code", 0, 3)], "<code>abc</code>"],
  ["abc", [entity("blockquote", 0, 3), entity("blockquote", 1, 1)], "<blockquote>abc</blockquote>"],
  [" \ra\tb \n", [entity("italic", 2, 5)], "<em>a b</em>"],
  [
    "<b>",
    [entity("text_link", 0, 3, 'https://example.org/"x')],
    '<a href="https://example.org/&quot;x">&lt;b&gt;</a>',
  ],
])("it repairs %j as Telegram does, and shows it safely", async (text, entities, html) => {
  await call("sendMessage", { text, entities });
  expect(fake.messages()[0]!.html).toBe(html);
});

test("entities past the hundredth vanish, styles first", async () => {
  const entities = Array.from({ length: 120 }, (_, n) => entity(n < 60 ? "bold" : "code", n * 2, 1));
  await call("sendMessage", { text: "a ".repeat(120), entities });
  expect(fake.messages()[0]!.entities.map(({ type }) => type)).toEqual([
    ...Array(40).fill("bold"),
    ...Array(60).fill("code"),
  ]);
});

test("it answers a button's press, which posts nothing", async () => {
  expect(await raw.answerCallbackQuery({ callback_query_id: "1", text: "Stopped" })).toBe(true);
  expect(fake.calls).toMatchObject([{ method: "answerCallbackQuery", isWrite: false }]);
});
