import { badRequest } from "./refuse.js";
import { checkUrl } from "./urls.js";

/** A range of a message's text, in UTF-16 units. */
export interface TelegramEntity {
  readonly type: string;
  readonly offset: number;
  readonly length: number;
  readonly url?: string;
  readonly language?: string;
  /** Whom a `text_mention` notifies. */
  readonly user?: { readonly id: number };
}

/** Text as Telegram stores it. */
export interface FormattedText {
  readonly text: string;
  readonly entities: readonly TelegramEntity[];
}

const STYLES = ["bold", "italic", "underline", "strikethrough", "spoiler"];
const QUOTES = ["blockquote", "expandable_blockquote"];
/** Of two over the same range, the earlier in this list is kept. */
const EXCLUSIVE = ["pre", "code", "text_link", "text_mention", "date_time"];
const IGNORED = [
  "url",
  "mention",
  "hashtag",
  "cashtag",
  "bot_command",
  "email",
  "phone_number",
  "custom_emoji",
];

const DELETED = /\r|[\u2028-\u202e]|\u030a|\u0333|\u033f/g;
// oxlint-disable-next-line no-control-regex -- Telegram makes each a space
const CONTROL = /[\0-\t\v-\x1f]/g;
const BLANK = /^[\s\u180e\u200b-\u200f\u2800\ufffc\u{e0000}-\u{e007f}]*$/u;
const MAX_ENTITIES = 100;
const MAX_ENTITY_BYTES = 9500;

export function isBlank(text: string): boolean {
  return BLANK.test(text);
}

/** Replaces and deletes the characters that Telegram does. */
export function cleaned(text: string): string {
  if (!text.isWellFormed()) badRequest("strings must be encoded in UTF-8");
  return text.replace(DELETED, "").replace(CONTROL, " ");
}

/** Checks, cleans, trims and repairs a text with entities. Like Telegram, it silently drops what it cannot keep. */
export function formattedText(raw: string, given: readonly TelegramEntity[]): FormattedText {
  if (Buffer.byteLength(raw) > 32_768) badRequest("text is too long");
  const whole = cleaned(raw);
  const shift = (at: number): number => (whole.length === raw.length ? at : cleaned(raw.slice(0, at)).length);
  const ranges = given
    .map((entity) => checked(entity, raw))
    .filter(({ type, length }) => length > 0 && !IGNORED.includes(type));

  const start = Math.min(whole.search(/[^ \n]|$/), ...ranges.map(({ offset }) => shift(offset)));
  let end = whole.length;
  while (end > start && " \n".includes(whole[end - 1]!)) end--;
  const moved = ranges.map((entity) => ({
    ...entity,
    offset: shift(entity.offset) - start,
    length: Math.min(shift(endOf(entity)), end) - shift(entity.offset),
  }));

  const entities = repaired(moved.filter(({ length }) => length > 0))
    .slice(0, MAX_ENTITIES)
    .sort(byPosition);
  const bytes = entities.reduce(
    (sum, { url, language }) => sum + 12 + Buffer.byteLength(url ?? language ?? ""),
    0,
  );
  if (bytes > MAX_ENTITY_BYTES) badRequest("ENTITIES_TOO_LONG");
  return { text: whole.slice(start, end), entities };
}

export function endOf({ offset, length }: TelegramEntity): number {
  return offset + length;
}

function checked(entity: TelegramEntity, text: string): TelegramEntity {
  const { type, offset, length } = entity;
  if (![...STYLES, ...QUOTES, ...EXCLUSIVE, ...IGNORED].includes(type))
    badRequest("can't parse MessageEntity: Unsupported type specified");
  if (![offset, length].every((number) => Number.isInteger(number) && number >= 0))
    badRequest("can't parse MessageEntity: Wrong offset or length");
  const splitsPair = (at: number): boolean => /[\udc00-\udfff]/.test(text.charAt(at));
  const which = `entity beginning at UTF-16 offset ${offset}`;
  if (offset > text.length) badRequest(`entity begins after the end of the text at UTF-16 offset ${offset}`);
  if (endOf(entity) > text.length)
    badRequest(`${which} ends after the end of the text at UTF-16 offset ${endOf(entity)}`);
  if (splitsPair(offset)) badRequest("entity begins in a middle of a UTF-16 symbol");
  if (splitsPair(endOf(entity))) badRequest(`${which} ends in a middle of a UTF-16 symbol`);
  if (type !== "text_link") return entity;
  const mentioned = /^tg:\/\/user\?id=(\d+)$/i.exec(entity.url ?? "")?.[1];
  if (mentioned) return { type: "text_mention", offset, length, user: { id: Number(mentioned) } };
  return { ...entity, url: checkUrl(entity.url, "entity") };
}

/** The entities that survive, with the styles last, as they are the first to go when there are too many. */
function repaired(entities: TelegramEntity[]): TelegramEntity[] {
  const ofTypes = (types: string[]): TelegramEntity[] =>
    entities.filter(({ type }) => types.includes(type)).sort(byPosition);
  const quotes = disjoint(ofTypes(QUOTES));
  const crossesQuote = (entity: TelegramEntity): boolean =>
    quotes.some((quote) =>
      [quote.offset, endOf(quote)].some((edge) => entity.offset < edge && edge < endOf(entity)),
    );
  const exclusive = disjoint(ofTypes(EXCLUSIVE)).filter((entity) => !crossesQuote(entity));
  const code = exclusive.filter(({ type }) => type === "code" || type === "pre");
  const styles = STYLES.flatMap((type) => runsOf(type, ofTypes([type]), code));
  return [...[...quotes, ...exclusive].sort(byPosition), ...styles.sort(byPosition)];
}

function disjoint(entities: TelegramEntity[]): TelegramEntity[] {
  const kept: TelegramEntity[] = [];
  for (const entity of entities)
    if (kept.length === 0 || entity.offset >= endOf(kept.at(-1)!)) kept.push(entity);
  return kept;
}

/** The stretches that one style covers, merged where they touch and cut where there is code. */
function runsOf(type: string, entities: TelegramEntity[], code: TelegramEntity[]): TelegramEntity[] {
  const covered = Buffer.alloc(Math.max(0, ...entities.map(endOf)), "-");
  for (const entity of entities) covered.fill("x", entity.offset, endOf(entity));
  for (const entity of code) covered.subarray(entity.offset, endOf(entity)).fill("-");
  return [...covered.toString().matchAll(/x+/g)].map(({ index, 0: run }) => ({
    type,
    offset: index,
    length: run.length,
  }));
}

function byPosition(a: TelegramEntity, b: TelegramEntity): number {
  return a.offset - b.offset || b.length - a.length || EXCLUSIVE.indexOf(a.type) - EXCLUSIVE.indexOf(b.type);
}
