import * as v from "valibot";
import { refuse } from "./refusal.js";

const MAX_BLOCKS = 50;
/** The smallest size at which Slack has been seen to refuse blocks is 11,341. */
const MAX_JSON_LENGTH = 11_340;

const text = (max = Infinity): v.GenericSchema<string> =>
  v.pipe(v.string(), v.minLength(1), v.maxLength(max));
const count = (max = Infinity): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const some = <Item>(item: v.GenericSchema<Item>, max = Infinity): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(max));
const node = <const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> =>
  v.strictObject({ type: v.literal(type), ...entries });

const flag = v.optional(v.boolean());
const style = v.optional(v.strictObject({ bold: flag, italic: flag, strike: flag, code: flag }));
const url = v.pipe(v.string(), v.url(), v.maxLength(3000));
const border = v.optional(count(1));

const textRun = node("text", { text: text(), style });
const linkRun = node("link", { url, text: v.optional(text()), style });
const run = v.variant("type", [
  textRun,
  linkRun,
  node("emoji", { name: text() }),
  node("user", { user_id: text() }),
  node("usergroup", { usergroup_id: text() }),
  node("channel", { channel_id: text() }),
  node("broadcast", { range: v.picklist(["here", "channel", "everyone"]) }),
]);

const section = node("rich_text_section", { elements: some(run) });
const element = v.variant("type", [
  section,
  node("rich_text_quote", { elements: some(run), border }),
  node("rich_text_preformatted", {
    elements: some(v.variant("type", [textRun, linkRun])),
    language: v.optional(text()),
    border,
  }),
  node("rich_text_list", {
    style: v.picklist(["bullet", "ordered"]),
    elements: some(section),
    indent: v.optional(count(8)),
    offset: v.optional(count()),
    border,
  }),
]);
const richText = node("rich_text", { elements: some(element) });

const label = (max: number): v.GenericSchema<{ type: "plain_text"; text: string }> =>
  node("plain_text", { text: text(max), emoji: flag });
const button = node("button", {
  text: label(75),
  action_id: v.optional(text(255)),
  value: v.optional(text(2000)),
  url: v.optional(url),
});
const column = v.strictObject({
  align: v.optional(v.picklist(["left", "center", "right"])),
  is_wrapped: flag,
});

const block = v.variant("type", [
  richText,
  node("header", { text: label(150) }),
  node("divider", {}),
  node("actions", { elements: some(button, 25) }),
  node("table", {
    rows: some(some(v.variant("type", [richText, node("raw_text", { text: text() })]), 20), 100),
    column_settings: v.optional(some(column, 20)),
  }),
]);
const blocks = v.pipe(v.array(block), v.maxLength(MAX_BLOCKS));

export type Run = v.InferOutput<typeof run>;
export type Element = v.InferOutput<typeof element>;
export type KitBlock = v.InferOutput<typeof block>;

/** Reads a `blocks` parameter, or refuses it. Blocks of a type that the adapter never sends are refused too. */
export function parseBlocks(given: unknown): KitBlock[] {
  if (!Array.isArray(given)) refuse("invalid_blocks_format");
  const { success, output, issues } = v.safeParse(blocks, given, { abortEarly: true });
  if (!success) {
    const pointer = v.getDotPath(issues[0])?.replaceAll(".", "/") ?? "";
    refuse("invalid_blocks", `${issues[0].message} [json-pointer:/blocks/${pointer}]`);
  }

  const [table, another] = output.filter((next) => next.type === "table");
  if (another) refuse("invalid_blocks", "only_one_table_allowed");
  if (table?.rows.some((row) => row.length !== table.rows[0]!.length))
    refuse("invalid_blocks", "uneven_table_rows_not_allowed");
  for (const next of output) {
    const ids = next.type === "actions" ? next.elements.flatMap(({ action_id }) => action_id ?? []) : [];
    if (new Set(ids).size < ids.length) refuse("invalid_blocks", "action_id already exists");
  }
  if (JSON.stringify(given).length > MAX_JSON_LENGTH) refuse("msg_blocks_too_long");
  return output;
}
